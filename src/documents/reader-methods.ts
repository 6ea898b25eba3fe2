import type { DocumentContent } from '#shared/document-content.ts'
import type { Method } from '#shared/workers/protocol.ts'

export interface ReadProgress {
  /** `recognising` is OCR. */
  stage: 'reading' | 'recognising' | 'unpacking'
  /** What is counted. Default: pages. */
  unit?: 'slide' | 'sheet' | 'chapter' | 'message'
  done: number
  total: number
}

/** A zip is not a document but a bundle of files, each to be added in its own right. */
export type ReadResult = { kind: 'document'; content: DocumentContent } | { kind: 'archive'; files: File[] }

/** The reader worker's methods. Failures name the file and the cause. */
export interface ReaderMethods {
  read: Method<{ file: File; password?: string; encoding?: string; baseUrl: string }, ReadResult, ReadProgress>
}
