import type { Citation } from './answer.ts'
import type { Period } from './period.ts'

export interface KeyFact {
  /** As the document writes it: "£950", "1 March 2026", "Harbour Lettings Ltd". */
  value: string
  /** The sentence that it stands in. */
  citation: Citation
}

export interface KeyDate extends KeyFact {
  period: Period
  /** The time of day, since midnight. */
  minutes?: number
}

/** A file at a glance. All of it is the file's own words, or counted by code. */
export interface Overview {
  title: string
  /** Markdown. `[1]` points to the first citation. */
  summary: string
  citations: Citation[]
  dates: KeyDate[]
  sums: KeyFact[]
  parties: KeyFact[]
}

/** A question that has yet to be tried. */
export interface Candidate {
  text: string
  /** Words that the cited passage must have. With none, the answer must be worked out from a table. */
  answer?: string
  /** The column that such an answer must work on, and the one that it must group by. */
  measure?: string
  by?: string
}
