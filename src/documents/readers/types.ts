import type { ReadProgress } from '../reader-methods.ts'
import type { ContentBuilder } from './content-builder.ts'

export interface Source {
  name: string
  bytes: Uint8Array<ArrayBuffer>
  /** What the user chose to read it as. */
  encoding?: string
}

export interface ReadContext {
  /** Where a reader puts what it reads. */
  content: ContentBuilder
  /** Where the app is served from, with a closing slash. */
  baseUrl: string
  password?: string | undefined
  /** Reads a file that this one holds into the same content. A failure becomes a warning. */
  attach(attachment: Source): Promise<void>
  /** Reports progress, and throws if the reading has been cancelled. */
  report(progress: ReadProgress): Promise<void>
}

export type Reader<Input = Source> = (input: Input, context: ReadContext) => Promise<void> | void
