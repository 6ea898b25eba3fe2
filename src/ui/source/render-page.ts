import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
  Util,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'
import { pdfAssets } from '#shared/pdf-assets.ts'
import { locateQuote } from './locate-quote.ts'

GlobalWorkerOptions.workerSrc = workerUrl

/** In percent of the page, as CSS wants it. */
export type Box = Record<'left' | 'top' | 'width' | 'height', string>

export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  return getDocument({ data, ...pdfAssets(new URL('.', location.href).href), verbosity: VerbosityLevel.ERRORS })
}

/** Draws a page `pixels` wide, and finds the boxes around a quote on it. */
export async function renderPage(
  pdf: PDFDocumentProxy,
  number: number,
  pixels: number,
  quote: string,
): Promise<{ canvas: HTMLCanvasElement; boxes: Box[] }> {
  const page = await pdf.getPage(number)
  const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width })
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height })
  await page.render({ canvas, viewport }).promise
  const runs = (await page.getTextContent({ disableNormalization: true })).items.filter((item) => 'str' in item)
  const ruler = canvas.getContext('2d')
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`

  const boxes = locateQuote(
    runs.map(({ str }) => str),
    quote,
  ).flatMap(({ piece, start, end }) => {
    const run = runs[piece]
    if (!run || !ruler) return []
    // A run tells only its whole width, so a place inside it is judged by how another font would set it.
    const share = (offset: number): number =>
      ruler.measureText(run.str.slice(0, offset)).width / ruler.measureText(run.str).width
    const [from, to] = run.dir === 'rtl' ? [1 - share(end), 1 - share(start)] : [share(start), share(end)]
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = Util.transform(viewport.transform, run.transform)
    const length = (run.width * viewport.scale) / Math.hypot(a, b)
    const corners = [
      [from * length, -0.25],
      [to * length, 0.95],
    ].map(([along = 0, up = 0]) => [x + a * along + c * up, y + b * along + d * up])
    const [xs = [], ys = []] = [0, 1].map((axis) => corners.map((corner) => corner[axis] ?? 0))
    const [left, top] = [Math.min(...xs), Math.min(...ys)]
    return {
      left: percent(left, canvas.width),
      top: percent(top, canvas.height),
      width: percent(Math.max(...xs) - left, canvas.width),
      height: percent(Math.max(...ys) - top, canvas.height),
    }
  })
  return { canvas, boxes }
}
