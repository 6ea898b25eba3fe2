import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { tooLargeError } from '../failures.ts'
import { addPages } from '../layout/add-pages.ts'
import type { PageText } from '../layout/types.ts'
import { LIMITS } from '../limits.ts'
import type { ReadContext, Source } from '../types.ts'
import { explainFailure, openPdf } from './open-pdf.ts'
import { pageText } from './page-text.ts'

export async function readPdf(source: Source, context: ReadContext): Promise<void> {
  const task = openPdf(source, context)
  try {
    const pdf = await task.promise
    if (pdf.numPages > LIMITS.pages) throw tooLargeError(source.name, `has more than ${LIMITS.pages} pages`)
    context.content.describe({ pageCount: pdf.numPages })
    addPages(await readPages(pdf, context), context)
  } catch (error) {
    throw explainFailure(error, source.name)
  } finally {
    await task.destroy()
  }
}

async function readPages(pdf: PDFDocumentProxy, { report }: ReadContext): Promise<PageText[]> {
  const pages: PageText[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push(await pageText(await pdf.getPage(number)))
    await report({ stage: 'reading', done: number, total: pdf.numPages })
  }
  return pages
}
