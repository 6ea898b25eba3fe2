import type { PDFDocumentLoadingTask, PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { cleanLine } from '../clean-text.ts'
import { tooLargeError } from '../failures.ts'
import { addPages } from '../layout/add-pages.ts'
import type { PageText } from '../layout/types.ts'
import { LIMITS } from '../limits.ts'
import { createRecogniser, OCR_CAUTION, type Recognised, type Recogniser } from '../ocr/recogniser.ts'
import { runsOf } from '../statistics.ts'
import type { ReadContext, Source } from '../types.ts'
import { annotationsOf } from './annotations.ts'
import { drawPage, mayShowText } from './draw-page.ts'
import type { Layers } from './ink.ts'
import { explainFailure, openPdf } from './open-pdf.ts'
import { pageText } from './page-text.ts'

type Outcome = 'text' | 'recognised' | 'doubtful' | 'unread'
type Recognise = () => Promise<Recognised | 'no scan'>

interface ReadPage {
  text: PageText
  outcome: Outcome
  /** Filled fields and comments. */
  lines?: string[]
  watermarks?: string[]
}

/** A scan often carries a stamp or a page number as real text, but no more than this. */
const MOST_STAMP_LETTERS = 80

export async function readPdf(source: Source, context: ReadContext): Promise<void> {
  const { content } = context
  const task = openPdf(source, context, 'text')
  let withPictures: PDFDocumentLoadingTask | undefined
  const drawable = async (number: number): Promise<PDFPageProxy> => {
    withPictures ??= openPdf(source, context, 'drawing')
    return (await withPictures.promise).getPage(number)
  }
  const recogniser = createRecogniser(context.baseUrl)
  try {
    const pdf = await task.promise
    if (pdf.numPages > LIMITS.pages) throw tooLargeError(source.name, `has more than ${LIMITS.pages} pages`)
    const { Title: title } = Object((await pdf.getMetadata().catch(() => undefined))?.info)
    content.describe({
      pageCount: pdf.numPages,
      title: typeof title === 'string' && !/^untitled|\.\w{3,4}$/i.test(title) ? title : undefined,
    })
    const pages = await readPages(pdf, drawable, recogniser, context)
    const printed = await addPages(
      pages.map(({ text }) => text),
      context,
    )
    content.describe({ pageLabels: labelsOf(printed, await pdf.getPageLabels().catch(() => null)) })
    for (const { text, lines = [] } of pages)
      for (const line of lines) content.add({ kind: 'paragraph', text: line, page: text.page })
    warnOf(pages, context)
  } catch (error) {
    throw explainFailure(error, source.name)
  } finally {
    await Promise.all([task.destroy(), withPictures?.destroy(), recogniser.close()])
  }
}

/** What the pages say or, where they say nothing, what the file calls them. None if that is just their order. */
function labelsOf(printed: Map<number, string>, named: string[] | null): Map<number, string> | undefined {
  const differs = (labels: Map<number, string>): boolean => [...labels].some(([page, label]) => label !== String(page))
  const given = new Map(named?.flatMap((label, at) => (/^\S{1,12}$/.test(label) ? [[at + 1, label] as const] : [])))
  const labels = new Map([...(differs(given) ? given : []), ...printed])
  return differs(labels) ? labels : undefined
}

async function readPages(
  pdf: PDFDocumentProxy,
  drawable: (number: number) => Promise<PDFPageProxy>,
  recogniser: Recogniser,
  { report }: ReadContext,
): Promise<ReadPage[]> {
  const layers = await pdf.getOptionalContentConfig()
  const pages: ReadPage[] = []
  for (let done = 1; done <= pdf.numPages; done++) {
    const progress = { done, total: pdf.numPages }
    const recognise = async (): ReturnType<Recognise> => {
      const page = await drawable(done)
      try {
        if (!(await mayShowText(page))) return 'no scan'
        await report({ stage: 'recognising', ...progress })
        return await recogniser.read(await drawPage(page), done)
      } finally {
        page.cleanup()
      }
    }
    const unread = (): ReadPage => ({ text: { page: done, height: 0, layers: [] }, outcome: 'unread' })
    await report({ stage: 'reading', ...progress })
    pages.push(
      await pdf
        .getPage(done)
        .then((page) => readPage(page, layers, recognise))
        .catch(unread),
    )
  }
  return pages
}

function lettersIn({ layers }: PageText): number {
  return layers.flat().reduce((count, { text }) => count + (text.match(/[\p{L}\p{N}]/gu)?.length ?? 0), 0)
}

async function readPage(page: PDFPageProxy, layers: Layers, recognise: Recognise): Promise<ReadPage> {
  const annotations = await annotationsOf(page)
  const { watermarks, ...text } = await pageText(page, annotations, layers)
  page.cleanup()
  const read = { text, watermarks, lines: annotations.lines }
  const letters = lettersIn(text)
  const recognised = letters > MOST_STAMP_LETTERS ? 'no scan' : await recognise().catch(() => undefined)
  if (recognised === 'no scan') return { ...read, outcome: 'text' }
  if (recognised && lettersIn(recognised) > letters * 2 + 10)
    return { ...read, text: recognised, outcome: recognised.doubtful ? 'doubtful' : 'recognised' }
  return { ...read, outcome: !recognised || letters === 0 ? 'unread' : 'text' }
}

function warnOf(pages: ReadPage[], { content }: ReadContext): void {
  const warn = (outcomes: Outcome[], warning: (listed: string) => string): void => {
    const numbers = pages.filter(({ outcome }) => outcomes.includes(outcome)).map(({ text }) => text.page)
    const ranges = runsOf(numbers, (number, last) => number === last + 1).map((run) =>
      run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0],
    )
    if (numbers.length > 0) content.warn(warning(`${numbers.length > 1 ? 'pages' : 'page'} ${ranges.join(', ')}`))
  }
  warn(['recognised', 'doubtful'], (listed) => `Alcove read ${listed} ${OCR_CAUTION}`)
  warn(['doubtful'], (listed) => `Much of ${listed} was hard to make out.`)
  warn(['unread'], (listed) => `No text could be read on ${listed}.`)
  const watermarks = [...new Set(pages.flatMap(({ watermarks = [] }) => watermarks))]
  if (watermarks.length > 0)
    content.warn(`Its watermark “${cleanLine(watermarks.join(' ')).slice(0, 200)}” is left out.`)
}
