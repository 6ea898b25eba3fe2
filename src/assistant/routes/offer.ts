import type { Answer, RouteName } from '#shared/answer.ts'
import type { Signals } from '#shared/logistic.ts'
import type { Part } from '#shared/understanding.ts'
import type { Turn } from '../turn-context.ts'

/** A route's best answer. Making one changes nothing, since only the chosen offer is written and recorded. */
export interface Offer {
  route: RouteName
  /** Why this route, in the user's words. */
  reason: string
  /** That it is the right answer, if the message is of an act that the route serves. */
  probability: number
  /** Where it comes from, to follow "From" on the button that asks for it instead: "your notes", "statement.csv". */
  source?: string
  /** What else bears on whether it should win. `npm run fit:choice` gives each a weight. */
  signals?: Signals
  write(): Answer | Promise<Answer>
  /** What the chat keeps in place of the answer's text, where that must not be stored. */
  storedText?: string
  /** Stores what the message told. */
  record?(): Promise<void>
}

/** Undefined when it has nothing to offer. */
export type Route = (turn: Turn, part: Part) => Promise<Offer | undefined>

/** From this probability on, an answer is given as sure. */
export const SURE = 0.8
/** Below this, an offer loses to "I couldn't find this". */
export const WORTH_SHOWING = 0.25
