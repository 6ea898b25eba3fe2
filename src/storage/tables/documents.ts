import type { Table } from 'dexie'
import type { DocumentContent, Position } from '#shared/document-content.ts'

/** A document that has been read. It is written with its file, content and passages in one transaction. */
export interface DocumentRow {
  id: string
  name: string
  title?: string
  format: string
  bytes: number
  /** SHA-256 of the file: the same content twice is one document. */
  hash: string
  pageCount?: number
  passageCount: number
  tableCount: number
  /** Its first lines, which tell whose contract or which report it is when its name does not. */
  opening: string
  /** The chunker and settings that made its passages. */
  chunking: string
  warnings: string[]
  /** An earlier document of the same name, until the user says whether this one replaces it. */
  mayReplace?: string
  projectId?: string
  addedAt: number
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
  firstBlock: number
  lastBlock: number
}

export interface DocumentTables {
  documents: Table<DocumentRow, string>
  files: Table<FileRow, string>
  contents: Table<ContentRow, string>
  passages: Table<PassageRow, [string, number]>
}

export const DOCUMENT_STORES_V1 = {
  documents: 'id, &hash, name, projectId, chunking',
  files: 'documentId',
  contents: 'documentId',
  passages: '[documentId+index], documentId',
}
