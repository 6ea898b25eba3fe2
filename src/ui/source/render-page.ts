import {
  GlobalWorkerOptions,
  getDocument,
  type PageViewport,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
  type PDFPageProxy,
  TextLayer,
  Util,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'
import { pdfAssets } from '#shared/pdf-assets.ts'
import type { Stretch } from './locate-quote.ts'

GlobalWorkerOptions.workerSrc = workerUrl

/** In percent of the page, as CSS wants it. */
export type Box = Record<'left' | 'top' | 'width' | 'height', string>

export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  return getDocument({ data, ...pdfAssets(new URL('.', location.href).href), verbosity: VerbosityLevel.ERRORS })
}

export interface DrawnPage {
  number: number
  canvas: HTMLCanvasElement
  /** Unseen text to lay over the canvas, sized by the width of its CSS container. */
  textLayer: HTMLElement
  pieces: string[]
  boxesOf(stretches: Stretch[]): Box[]
}

type Run = Extract<Awaited<ReturnType<PDFPageProxy['getTextContent']>>['items'][number], { str: string }>

/** Phones refuse a larger canvas. */
const MOST_PIXELS = 4096 * 4096

async function runsOf(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent({ disableNormalization: true })
  return items.filter((item) => 'str' in item).map((run) => ({ ...run, str: run.str.normalize('NFKC') }))
}

const pieceOf = ({ str, hasEOL }: Run): string => (hasEOL ? `${str}\n` : str)

/** The page's text, in the same pieces as when it is drawn. */
export async function piecesOfPage(pdf: PDFDocumentProxy, number: number): Promise<string[]> {
  return (await runsOf(await pdf.getPage(number))).map(pieceOf)
}

/** Draws a page up to `pixels` wide. */
export async function renderPage(
  pdf: PDFDocumentProxy,
  number: number,
  pixels: number,
  signal: AbortSignal,
): Promise<DrawnPage> {
  const page = await pdf.getPage(number)
  signal.throwIfAborted()
  const { width, height } = page.getViewport({ scale: 1 })
  const viewport = page.getViewport({ scale: Math.min(pixels / width, Math.sqrt(MOST_PIXELS / (width * height))) })
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height })
  const drawing = page.render({ canvas, viewport })
  signal.addEventListener('abort', () => drawing.cancel())
  const [runs, textLayer] = await Promise.all([runsOf(page), textLayerOf(page), drawing.promise])
  const ruler = canvas.getContext('2d')
  const boxesOf = (stretches: Stretch[]): Box[] =>
    stretches.flatMap((stretch) => {
      const run = runs[stretch.piece]
      return run?.str && ruler ? boxOf(run, stretch, viewport, ruler) : []
    })
  return { number, canvas, textLayer, pieces: runs.map(pieceOf), boxesOf }
}

/** pdf.js gives sizes in the page's points. As shares of its width they hold at any zoom, and as the panel is resized. */
async function textLayerOf(page: PDFPageProxy): Promise<HTMLElement> {
  const container = document.createElement('div')
  const scale = 1 / page.userUnit
  const viewport = page.getViewport({ scale })
  const layer = new TextLayer({ textContentSource: await page.getTextContent(), container, viewport })
  await layer.render()
  const share = (points: number): string => `${(100 * points) / viewport.width}cqw`
  for (const { style } of layer.textDivs)
    style.setProperty('--font-height', share(Number.parseFloat(style.getPropertyValue('--font-height')) || 0))
  const { width, height } = page.getViewport({ scale, rotation: 0 })
  Object.assign(container.style, { width: share(width), height: share(height) })
  return container
}

function boxOf(run: Run, { start, end }: Stretch, viewport: PageViewport, ruler: CanvasRenderingContext2D): Box {
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`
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
    left: percent(left, viewport.width),
    top: percent(top, viewport.height),
    width: percent(Math.max(...xs) - left, viewport.width),
    height: percent(Math.max(...ys) - top, viewport.height),
  }
}
