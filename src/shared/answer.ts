import type { Position } from './document-content.ts'
import type { Computed } from './table-plan.ts'
import type { Understanding } from './understanding.ts'

export type Basis = 'documents' | 'memory' | 'model' | 'none'

/** What stands in a message in place of forgotten words. */
export const FORGOTTEN = '(forgotten)'

export interface Place extends Position {
  documentId: string
  documentName: string
  /** The headings above it, outermost first. */
  headings?: string[]
  /** The first of the document's blocks in which the quote may start. */
  block?: number
  /** It is in a note of the user's own notebook, and in no file. */
  notebook?: true
}

export interface Citation extends Place {
  /** Word for word from the document. */
  quote: string
}

export interface UsedMemory {
  id: string
  text: string
  at: number
  /** The chat in which it was said. */
  chatId?: string
  /** The message itself told it, and the answer says that it was kept. */
  noted?: boolean
}

/** Rows of findings or of working, shown under the text and exported as CSV. */
export interface AnswerTable {
  caption: string
  columns: string[]
  /** `citation` is an index into the answer's citations. */
  rows: { cells: string[]; citation?: number }[]
}

/** The ways in which a message can be asked again. Each takes back any note that the message made. */
export interface AnotherWay {
  readAs?: 'question' | 'note' | 'draft'
  /** The name of the one route to take. */
  route?: string
  /** The one file to answer from. */
  documentId?: string
}
/** The result of a calculation: a figure with its unit or currency, or a day's start in epoch ms. It may have neither. */
export interface Calculated {
  value?: number
  unit?: string
  currency?: string
  day?: number
}

export interface Answer {
  /** Markdown. `[1]` points to the first citation. Text from documents and memories is escaped. */
  text: string
  basis: Basis
  sure: boolean
  citations: Citation[]
  /** The memories that shaped it. */
  memories: UsedMemory[]
  /** The passages that came closest, or next closest after those that are cited. */
  nearest?: Citation[]
  /** Sentences of `text`, written by the model, that no evidence supports. */
  unsupported?: string[]
  table?: AnswerTable
  /** For a figure from a table: the plan that gave it. */
  computed?: Computed
  /** It is a sum that code did on figures in the message, the last answer or a note. */
  calculated?: Calculated
  /** Things to tell beside the answer, such as "Covers pages 1 to 40 of 619". */
  notices?: string[]
  /** Other readings that came close, each one click away. */
  alternatives?: { label: string; way: AnotherWay }[]
  /** It asks whether to forget its `memories`. */
  asksToForget?: boolean
  /** It is a question for the chat model, and none was there to answer it. */
  needsModel?: boolean
  /** Its first sentence says yes or no. */
  verdict?: 'yes' | 'no'
  /** It is a text to edit and send. What stands in square brackets is a blank to fill in. */
  draft?: boolean
  /** It lists the facts for a draft, which only a large model may write. */
  wantsLargerModel?: boolean
  /** The user stopped it. */
  stopped?: boolean
}

export type RouteName =
  | 'documents'
  | 'whole-documents'
  | 'table'
  | 'calculate'
  | 'write-from'
  | 'draft'
  | 'note'
  | 'memory'
  | 'persona'
  | 'model'
  | 'none'

/** One route's offer. What it was weighed by is missing in the traces of earlier releases. */
export interface Weighed {
  name: string
  probability: number
  /** Of the act that the route serves. */
  chance?: number
  signals?: Record<string, number>
}

/** How an answer came about, for "Why this answer". */
export interface Trace {
  route: RouteName
  reason: string
  /** Missing in the traces of earlier releases. */
  understanding?: Understanding
  /** What each route offered, the chosen one first. */
  offers?: Weighed[]
  /** What the confidence in a passage was worked out from. */
  signals?: Record<string, number>
  /** What was searched for, after context and memories were added. */
  queries: string[]
  /** A reranked passage has the cross-encoder's logit, and any other the search's score from 0 to 1. */
  passages: (Citation & { score: number; reranked?: boolean })[]
  /** The titles of the lore entries that were sent. */
  lore?: string[]
  model?: string
  prompt?: { role: string; content: string }[]
  promptTokens?: number
  /** What the model wrote, before the check. */
  draft?: string
  /** Milliseconds by stage. */
  timings: Record<string, number>
}
