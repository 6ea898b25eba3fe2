import type { RankedPassage } from '#documents/rank.ts'
import type { Citation, UsedMemory } from '#shared/answer.ts'

/** `unsure` is shown as the closest passage, without the model's wording. */
export type Band = 'sure' | 'unsure' | 'none'

/** Sentences from a passage, word for word. */
export interface Quote extends Citation {
  /** The headings and lead-in that say what it is about. */
  context: string
}

export interface Evidence {
  band: Band
  /** What the gate judged, in the cross-encoder's logits. */
  strength: number
  /** Best first. */
  passages: RankedPassage[]
  /** The answer in the documents' words, best first. Empty when the band is `none`. */
  quotes: Quote[]
  /** The one sentence that answers, if it stands well clear of the rest. */
  clearest?: Quote
  /** The question is close to the library's subjects, whether or not it is answered. */
  nearLibrary: boolean
  /** The facts about the user that picked among the passages. */
  facts: UsedMemory[]
}

export interface Question {
  /** As it was asked, or with the context that a follow-up leaves out. */
  text: string
  documentIds: ReadonlySet<string>
  /** Quotes that were shown already, and are not wanted again. */
  shown?: Citation[]
}
