import type { Worker } from 'tesseract.js'
import { joinNeighbours } from '../layout/lines.ts'
import type { PageText, Span } from '../layout/types.ts'
import { quantile } from '../statistics.ts'

export interface Recognised extends PageText {
  /** Much of it was hard to make out. */
  doubtful: boolean
}

export interface Recogniser {
  read(picture: OffscreenCanvas, page: number): Promise<Recognised>
  close(): Promise<void>
}

/** Out of 100. Below the first, a "line" is the texture of a photograph. */
const CONFIDENCE = { noise: 35, doubtful: 70 }
/** Layout is judged in points, as on an A4 page. */
const PAGE_HEIGHT = 842

/** The engine is megabytes, so it is loaded at the first page that needs it. */
export function createRecogniser(baseUrl: string): Recogniser {
  let engine: Promise<Worker> | undefined
  async function start(): Promise<Worker> {
    const { createWorker } = await import('tesseract.js')
    const paths = {
      workerPath: `${baseUrl}ocr/worker.min.js`,
      corePath: `${baseUrl}ocr/tesseract-core-simd-lstm.wasm.js`,
      langPath: `${baseUrl}ocr`,
    }
    // The library reports a failed start to its handler alone, and leaves its promise open.
    return new Promise((resolve, reject) =>
      createWorker('eng', 1, { ...paths, workerBlobURL: false, cacheMethod: 'none', errorHandler: reject }).then(
        resolve,
        reject,
      ),
    )
  }
  return {
    close: async () =>
      void (await engine?.then(
        (worker) => worker.terminate(),
        () => {},
      )),
    read: async (picture, page) => {
      engine ??= start()
      const { data } = await (await engine).recognize(
        await picture.convertToBlob(),
        { rotateAuto: true },
        { blocks: true },
      )
      const scale = PAGE_HEIGHT / picture.height
      const lines = (data.blocks ?? [])
        .flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines))
        .filter(({ confidence }) => confidence >= CONFIDENCE.noise)
      // The engine's measure of a line wavers, and every waver would pass for a heading.
      const usual = quantile(
        lines.map(({ rowAttributes }) => rowAttributes.rowHeight),
        0.5,
      )
      const spans = lines.flatMap(({ words, baseline, rowAttributes: { rowHeight } }) => {
        const line = {
          y: ((baseline.y0 + baseline.y1) / 2) * scale,
          size: (rowHeight > usual * 1.35 ? rowHeight : usual) * scale,
          font: '',
        }
        return words.map(({ text, bbox }) => ({ ...line, text, left: bbox.x0 * scale, right: bbox.x1 * scale }))
      })
      const layer = joinNeighbours(spans.map((span, order): Span => ({ ...span, order })))
      return {
        page,
        height: PAGE_HEIGHT,
        layers: layer.length > 0 ? [layer] : [],
        doubtful: data.confidence < CONFIDENCE.doubtful,
      }
    },
  }
}

export const OCR_CAUTION = 'by text recognition, which knows English only and can misread figures.'
