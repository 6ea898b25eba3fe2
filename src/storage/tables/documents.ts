import type { Table } from 'dexie'
import type { DocumentContent, Position } from '#shared/document-content.ts'
import type { Candidate, Overview } from '#shared/overview.ts'

/** A document that has been read. It is written with its file, content and passages in one transaction. */
export interface DocumentRow {
  id: string
  name: string
  /** What its file is called, once the user has given it another name. */
  fileName?: string
  tags?: string[]
  title?: string
  format: string
  bytes: number
  /** SHA-256 of the file: the same content twice is one document, unless a wall is between them. */
  hash: string
  pageCount?: number
  passageCount: number
  tableCount: number
  /** Its first lines, which tell whose contract or which report it is when its name does not. */
  opening: string
  /** The version of the reader that made its content. Default: 1. */
  reader?: number
  /** For a text file: what it was read as. */
  encoding?: string
  /** How many calendar events and to-dos it holds. */
  eventCount?: number
  /** The chunker and settings that made its passages. */
  chunking: string
  warnings: string[]
  /** An earlier document of the same name, until the user says whether this one replaces it. */
  mayReplace?: string
  /** How often its content has been replaced. What is derived from the content is stale once this changes. */
  version?: number
  /** The ids of the documents that became versions of this one. Citations and scripts may still hold them. */
  formerIds?: string[]
  /** It follows a file in a watched folder. */
  folder?: { id: string; path: string }
  /** It is a note of the user's notebook, and no file of theirs. */
  notebook?: true
  projectId?: string
  addedAt: number
  /** When its file last changed. */
  updatedAt?: number
}

export interface FileRow {
  documentId: string
  blob: Blob
}

/** Derived from the file. */
export interface ContentRow {
  documentId: string
  content: DocumentContent
}

/** Derived from the content: the unit of search. */
export interface PassageRow extends Position {
  documentId: string
  /** Its place among the document's passages, from 0. */
  index: number
  /** One block to a line. */
  text: string
  /** The headings above it, outermost first. */
  headings: string[]
  /** In the later parts of a long list or table: the sentence that introduced it. */
  leadIn?: string
  /** For a sheet or CSV file: the row of each line. */
  rows?: (number | undefined)[]
  /** For subtitles: the time of each line. */
  times?: (number | undefined)[]
  /** As on its document, so that every citation of it says so. */
  notebook?: true
  firstBlock: number
  lastBlock: number
}

/** Derived from the content, when it is first asked for. */
export interface OverviewRow {
  documentId: string
  /** Names the version of the document and the code that it was made from. */
  madeFrom: string
  overview: Overview
  candidates: Candidate[]
  /** The questions that passed, with a hash of the library that they were tried in. */
  tried?: { library: number; questions: string[] }
}

export interface DocumentTables {
  documents: Table<DocumentRow, string>
  files: Table<FileRow, string>
  contents: Table<ContentRow, string>
  passages: Table<PassageRow, [string, number]>
  overviews: Table<OverviewRow, string>
}

export const DOCUMENT_STORES_V1 = {
  documents: 'id, &hash, name, projectId, chunking',
  files: 'documentId',
  contents: 'documentId',
  passages: '[documentId+index], documentId',
}

export const DOCUMENT_STORES_V3 = {
  documents: 'id, hash, name, projectId, chunking, version, *formerIds',
  overviews: 'documentId',
  arrivals: 'id',
}
