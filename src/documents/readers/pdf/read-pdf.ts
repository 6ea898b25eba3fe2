import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { tooLargeError } from '../failures.ts'
import { addPages } from '../layout/add-pages.ts'
import type { PageText } from '../layout/types.ts'
import { LIMITS } from '../limits.ts'
import { createRecogniser, OCR_CAUTION, type Recogniser } from '../ocr/recogniser.ts'
import { runsOf } from '../statistics.ts'
import type { ReadContext, Source } from '../types.ts'
import { drawPage, mayShowText } from './draw-page.ts'
import { filledIn } from './form-fields.ts'
import { explainFailure, openPdf } from './open-pdf.ts'
import { pageText } from './page-text.ts'

type Outcome = 'text' | 'recognised' | 'doubtful' | 'unread'

interface ReadPage {
  text: PageText
  outcome: Outcome
  fields: string[]
}

/** A scan often carries a stamp or a page number as real text, but no more than this. */
const MOST_STAMP_LETTERS = 80

export async function readPdf(source: Source, context: ReadContext): Promise<void> {
  const { content } = context
  const task = openPdf(source, context)
  const recogniser = createRecogniser(context.baseUrl)
  try {
    const pdf = await task.promise
    if (pdf.numPages > LIMITS.pages) throw tooLargeError(source.name, `has more than ${LIMITS.pages} pages`)
    const { Title: title } = Object((await pdf.getMetadata().catch(() => undefined))?.info)
    content.describe({
      pageCount: pdf.numPages,
      title: typeof title === 'string' && !/^untitled|\.\w{3,4}$/i.test(title) ? title : undefined,
    })
    const pages = await readPages(pdf, recogniser, context)
    addPages(
      pages.map(({ text }) => text),
      context,
    )
    for (const { text, fields } of pages)
      for (const field of fields) content.add({ kind: 'paragraph', text: field, page: text.page })
    warnOf(pages, context)
  } catch (error) {
    throw explainFailure(error, source.name)
  } finally {
    await Promise.all([task.destroy(), recogniser.close()])
  }
}

async function readPages(pdf: PDFDocumentProxy, recogniser: Recogniser, { report }: ReadContext): Promise<ReadPage[]> {
  const pages: ReadPage[] = []
  for (let done = 1; done <= pdf.numPages; done++) {
    const progress = { done, total: pdf.numPages }
    const recognise = async (page: PDFPageProxy): ReturnType<Recogniser['read']> => {
      await report({ stage: 'recognising', ...progress })
      return recogniser.read(await drawPage(page), done)
    }
    const unread = (): ReadPage => ({ text: { page: done, height: 0, layers: [] }, outcome: 'unread', fields: [] })
    await report({ stage: 'reading', ...progress })
    pages.push(
      await pdf
        .getPage(done)
        .then((page) => readPage(page, recognise))
        .catch(unread),
    )
  }
  return pages
}

function lettersIn({ layers }: PageText): number {
  return layers.flat().reduce((count, { text }) => count + (text.match(/[\p{L}\p{N}]/gu)?.length ?? 0), 0)
}

async function readPage(
  page: PDFPageProxy,
  recognise: (page: PDFPageProxy) => ReturnType<Recogniser['read']>,
): Promise<ReadPage> {
  const [text, fields] = [await pageText(page), await filledIn(page)]
  const letters = lettersIn(text)
  const isScan = letters <= MOST_STAMP_LETTERS && (await mayShowText(page))
  const recognised = isScan ? await recognise(page).catch(() => undefined) : undefined
  page.cleanup()
  if (recognised && lettersIn(recognised) > letters * 2 + 10)
    return { text: recognised, fields, outcome: recognised.doubtful ? 'doubtful' : 'recognised' }
  return { text, fields, outcome: isScan && (!recognised || letters === 0) ? 'unread' : 'text' }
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
}
