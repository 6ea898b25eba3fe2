import {
  getDocument,
  PasswordResponses,
  type PDFDocumentLoadingTask,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs'
// With its worker's code loaded here, pdf.js parses on this thread, which is a worker already.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs'
import { pdfAssets } from '#shared/pdf-assets.ts'
import { MOST_PIXELS } from '#shared/picture-size.ts'
import { fileError } from '../failures.ts'
import type { ReadContext, Source } from '../types.ts'
import { WorkerCanvasFactory, WorkerFilterFactory } from './draw-page.ts'

/** Asked for a page's lines and colours, pdf.js would decode its pictures too. So a file is opened without them for its text. */
export function openPdf(
  { bytes }: Source,
  { baseUrl, password }: ReadContext,
  purpose: 'text' | 'drawing',
): PDFDocumentLoadingTask {
  return getDocument({
    // It takes over the bytes that it is given.
    ...(purpose === 'text' ? { data: bytes.slice(), maxImageSize: 0, fontExtraProperties: true } : { data: bytes }),
    password,
    ...pdfAssets(baseUrl),
    useWorkerFetch: true,
    CanvasFactory: WorkerCanvasFactory,
    FilterFactory: WorkerFilterFactory,
    disableFontFace: true,
    maxImageSize: MOST_PIXELS,
    verbosity: VerbosityLevel.ERRORS,
  })
}

/** Gives the failures that the user can do something about their own names. */
export function explainFailure(error: unknown, name: string): unknown {
  if (!(error instanceof Error) || error.name !== 'PasswordException' || !('code' in error)) return error
  return error.code === PasswordResponses.INCORRECT_PASSWORD
    ? fileError('wrong-password', name, 'did not open with that password. Check it and try again.')
    : fileError('password-required', name, 'is protected by a password. Enter it to add the file.')
}
