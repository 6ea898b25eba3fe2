import { excessOfPicture } from '#shared/picture-size.ts'
import { addPages } from '../layout/add-pages.ts'
import { PastLimit } from '../limits.ts'
import type { ReadContext, Source } from '../types.ts'
import { createRecogniser, OCR_CAUTION } from './recogniser.ts'

/** Small print is recognised better when enlarged, and a photograph gains nothing past this size. */
const LONGEST_SIDE = { least: 1600, most: 3500 }

export async function readImage({ bytes }: Source, context: ReadContext): Promise<void> {
  const excess = excessOfPicture(bytes)
  if (excess) throw new PastLimit(excess)
  await context.report({ stage: 'recognising', done: 1, total: 1 })
  const image = await createImageBitmap(new Blob([bytes]))
  const side = Math.max(image.width, image.height)
  const scale = Math.min(Math.max(side, LONGEST_SIDE.least), LONGEST_SIDE.most, side * 3) / side
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
  const pen = canvas.getContext('2d')
  if (pen) {
    // A transparent background would be read as black.
    pen.fillStyle = 'white'
    pen.fillRect(0, 0, canvas.width, canvas.height)
    pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  }
  image.close()
  const recogniser = createRecogniser(context.baseUrl)
  const page = await recogniser.read(canvas, 1).finally(recogniser.close)
  if (page.layers.length === 0) return
  context.content.warn(`It was read ${OCR_CAUTION}${page.doubtful ? ' Much of it was hard to make out.' : ''}`)
  await addPages([page], context)
}
