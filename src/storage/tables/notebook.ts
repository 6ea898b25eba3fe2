import type { Table } from 'dexie'
import type { Citation } from '#shared/answer.ts'

/** A note of the notebook as the user edits it. Its document has its title and project, and is what is searched. */
export interface NotebookRow {
  documentId: string
  /** `[1]` points to the first citation. */
  markdown: string
  citations: Citation[]
}

export interface NotebookTables {
  notebook: Table<NotebookRow, string>
}

export const NOTEBOOK_STORES_V3 = { notebook: 'documentId' }
