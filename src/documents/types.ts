import type { Abortable, Models } from '#models/types.ts'
import type { DocumentContent } from '#shared/document-content.ts'
import type { Exclusive } from '#shared/exclusive.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { Scope } from '#shared/scope.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow, PassageRow } from '#storage/tables/documents.ts'

export interface FoundPassage extends PassageRow {
  documentName: string
  /** From 0 to 1, comparable within one search only. */
  score: number
  cosine?: number
  bm25?: number
}

export interface PassageSearch extends Abortable {
  limit: number
  /** Of the documents that `list` gave for a scope. */
  documentIds: ReadonlySet<string>
  /** How much keywords count against meaning, from 0 to 1. Default: half. */
  keywordShare?: number
}

/** What a turn needs of the user's documents. */
export interface DocumentSource {
  /** Oldest first. */
  list(scope: Scope): Promise<DocumentRow[]>
  /** Keywords and vectors, fused, best first. Keywords alone while there is no embedder. */
  search(query: string, options: PassageSearch): Promise<FoundPassage[]>
  passages(documentId: string): Promise<PassageRow[]>
  content(documentId: string): Promise<DocumentContent>
  /** For each of the text's terms, how rare it is in the library. */
  termWeights(text: string): Promise<Map<string, number>>
}

export interface LibraryOptions {
  db: Database
  models: Models
  scheduler: Scheduler
  exclusive: Exclusive
  launchReader: LaunchWorker
  /** The address of the app's folder, ending in a slash. */
  baseUrl: string
  now: () => number
  /** Called when a file's progress changes, which no table shows. */
  onProgress: () => void
}
