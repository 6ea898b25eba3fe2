import type { RankedPassage } from '#documents/rank.ts'
import type { Citation, UsedMemory } from '#shared/answer.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

/** `unsure` is shown as the closest passage, without the model's wording. */
export type Band = 'sure' | 'unsure' | 'none'

/** Sentences from a passage, word for word. */
export interface Quote extends Citation {
  /** The headings and lead-in that say what it is about. */
  context: string
}

export interface Evidence {
  band: Band

  /** Best first. */
  passages: RankedPassage[]
  /** The answer in the documents' words, best first. Empty when the band is `none`. */
  quotes: Quote[]
  /** The one sentence that answers, if it stands well clear of the rest. */
  clearest?: Quote
  /** The quotes are from two documents that give different figures. */
  disagree?: boolean
  /** The question is close to the library's subjects, whether or not it is answered. */
  nearLibrary: boolean
  /** The facts about the user that picked among the passages. */
  facts: UsedMemory[]
}

export interface Question {
  /** As it was asked, or with the context that a follow-up leaves out. */
  text: string
  documents: DocumentRow[]
  /** For a follow-up: the question before it, and the quote that answered that. */
  context?: string
  previous?: Citation
  /** Quotes that were shown already, and are not wanted again. */
  shown?: Citation[]
}
