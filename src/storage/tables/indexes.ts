import type { Table } from 'dexie'

/** A block of one owner's entries, with their keyword postings. Derived: it can be deleted and rebuilt. */
export interface KeywordBlockRow {
  index: string
  owner: string
  part: number
  /** On the owner's last block alone, so that a new message rewrites one block: the revision that was indexed. */
  revision?: string
  /** The version of the code that turned text into terms. */
  analyser: number
  keys: string[]
  /** A hash of each entry's text, which ties its vector to it. */
  digests: Float64Array
  /** Each entry's length in terms. */
  lengths: Uint16Array
  /** Term hashes, ascending. Term n's postings run from `starts[n]` to `starts[n + 1]`. */
  terms: Uint32Array
  starts: Uint32Array
  entries: Uint8Array
  counts: Uint8Array
}

/** The vectors that one embedder made for a keyword block's entries, as int8. A scale of 0 marks a missing one. */
export interface VectorBlockRow {
  index: string
  owner: string
  part: number
  embedder: string
  digests: Float64Array
  scales: Float32Array
  values: Int8Array
}

export interface IndexTables {
  keywordBlocks: Table<KeywordBlockRow, [string, string, number]>
  vectorBlocks: Table<VectorBlockRow, [string, string, number, string]>
}

export const INDEX_STORES_V1 = {
  keywordBlocks: '[index+owner+part], [index+owner], index',
  vectorBlocks: '[index+owner+part+embedder], [index+owner], [index+embedder]',
}
