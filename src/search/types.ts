import type { Abortable, Embedder } from '#models/types.ts'
import type { TableName } from '#storage/database.ts'

export interface Entry {
  /** Unique within its owner. */
  key: string
  text: string
}

/**
 * The stored rows that an index mirrors. Entries come in groups, each with an owner: a document's passages,
 * a chat's messages. The index rebuilds an owner whenever its revision differs from the one it has.
 */
export interface IndexSource {
  /** The tables whose changes can alter a revision. */
  tables: TableName[]
  revisions(): Promise<Map<string, string>>
  entries(owner: string): Promise<Entry[]>
}

export interface Query {
  text: string
  /** The text's vector, by the index's active embedder. Without it the search is by keyword alone. */
  vector?: Float32Array
  limit: number
  /** How much keywords count against meaning, from 0 to 1. Default: half. */
  keywordShare?: number
  /** Only these owners' entries. */
  owners?: ReadonlySet<string>
}

export interface Hit {
  owner: string
  key: string
  /** The keyword and vector scores, normalised and added: from 0 to 1, comparable within one search only. */
  score: number
  bm25: number
  /** Undefined when the query or the entry has no vector yet. */
  cosine?: number
}

export interface EmbeddingProgress {
  embedded: number
  total: number
}

export interface EmbedOptions extends Abortable {
  /** Default: all. */
  owner?: string
  /** Awaited before each batch, so that more urgent work can go first. */
  beforeBatch?: () => Promise<void>
  onProgress?: (owner: string, progress: EmbeddingProgress) => void
}

/** Keyword and vector search over a source. Whatever reads entries first catches up with the source. */
export interface TextIndex {
  /** Brings the keyword index up to date, and drops what is gone from memory and from disk. */
  sync(): Promise<void>
  search(query: Query): Promise<Hit[]>
  /** Makes and stores the vectors that are missing. Those of an embedder that is not active are only stored. */
  embed(embedder: Embedder, options?: EmbedOptions): Promise<void>
  /** By owner, for the active embedder. */
  progress(): Promise<Map<string, EmbeddingProgress>>
  /** The embedder whose vectors are searched: the first one to embed, until `activate` is called. */
  activeEmbedder(): Promise<string | undefined>
  /** Switches search to this embedder's vectors and deletes all others. */
  activate(embedderId: string): Promise<void>
  /** For each of the text's terms, how rare it is here (inverse document frequency). */
  termWeights(text: string): Promise<Map<string, number>>
  close(): void
}
