import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'

interface Surface {
  canvas: OffscreenCanvas
  context: OffscreenCanvasRenderingContext2D | null
}

/** pdf.js makes its scratch canvases and filters through the DOM, which a worker lacks. It takes classes in their place. */
export class WorkerCanvasFactory {
  create(width: number, height: number): Surface {
    const canvas = new OffscreenCanvas(width, height)
    return { canvas, context: canvas.getContext('2d') }
  }
  getNoAlphaContext(canvas: OffscreenCanvas): Surface['context'] {
    return canvas.getContext('2d', { alpha: false })
  }
  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height })
  }
  destroy(surface: Surface): void {
    this.reset(surface, 0, 0)
  }
}

export class WorkerFilterFactory {
  addFilter = (): string => 'none'
  addAlphaFilter = this.addFilter
  addLuminosityFilter = this.addFilter
  addKnockoutFilter = this.addFilter
  destroy = this.addFilter
}

const PICTURES = new Set<number>([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject])
/** Text that was turned into outlines takes at least this many drawing steps. */
const OUTLINED_TEXT_STEPS = 200
/** About 210 dots an inch on A4. */
const LONGEST_SIDE = 2500

export async function mayShowText(page: PDFPageProxy): Promise<boolean> {
  const { fnArray } = await page.getOperatorList()
  return fnArray.length > OUTLINED_TEXT_STEPS || fnArray.some((step) => PICTURES.has(step))
}

export async function drawPage(page: PDFPageProxy): Promise<OffscreenCanvas> {
  const { width, height } = page.getViewport({ scale: 1 })
  const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) })
  const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height))
  // For print, pdf.js draws straight through and does not wait for animation frames. Its types know only DOM canvases.
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, intent: 'print' }).promise
  return canvas
}
