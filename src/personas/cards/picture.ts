import { AlcoveError } from '#shared/errors.ts'
import { excessOfPicture } from '#shared/picture-size.ts'

const LONGEST_SIDE = 768
const MONOGRAM_SIDE = 400

/** Any picture that the browser can read, as a PNG that can carry a card. Redrawing drops a photo's location too. */
export async function toPortrait(file: File): Promise<Blob> {
  const excess = excessOfPicture(new Uint8Array(await file.arrayBuffer()))
  if (excess) throw new AlcoveError('file-too-large', `"${file.name}" ${excess}`)
  const image = await createImageBitmap(file).catch((cause: unknown) => {
    const message = `"${file.name}" cannot be read as a picture. Choose a PNG, JPEG, WebP or GIF.`
    throw new AlcoveError('unsupported-file', message, { cause })
  })
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  return draw(width, height, (context) => {
    context.imageSmoothingQuality = 'high'
    context.drawImage(image, 0, 0, width, height)
    image.close()
  })
}

/** A PNG card needs a picture even when its character has none. */
export function drawMonogram(name: string): Promise<Blob> {
  return draw(MONOGRAM_SIDE, MONOGRAM_SIDE, (context) => {
    context.fillStyle = '#3d4a45'
    context.fillRect(0, 0, MONOGRAM_SIDE, MONOGRAM_SIDE)
    context.fillStyle = '#ffffff'
    context.font = `${MONOGRAM_SIDE / 2}px sans-serif`
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.fillText([...name][0]?.toUpperCase() ?? '', MONOGRAM_SIDE / 2, MONOGRAM_SIDE / 2)
  })
}

function draw(
  width: number,
  height: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d')
  if (!context)
    throw new AlcoveError('unsupported-browser', 'This browser cannot draw pictures here. Use JSON instead.')
  paint(context)
  return canvas.convertToBlob({ type: 'image/png' })
}
