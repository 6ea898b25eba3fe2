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
}

/** A file at a glance. All of it is the file's own words, or counted by code. */
export interface Overview {
  /** What it is: its title or opening line, or what its table holds. */
  what: string
  /** Markdown. `[1]` points to the first citation. */
  summary: string
  citations: Citation[]
  dates: KeyDate[]
  sums: KeyFact[]
  parties: KeyFact[]
  /** Each has been asked, and was answered as sure from this file. Missing while they are being tried. */
  questions?: string[]
}
