import type { Weighed } from '#shared/answer.ts'
import { logistic, type Signals } from '#shared/logistic.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { Offer } from '../routes/offer.ts'
import FITTED from './weights.json' with { type: 'json' }

/** By route, as `npm run fit:choice` writes them. */
export type Weights = Record<string, Signals>

/** What is known of an offer, of the words that it answers, and of all the offers for them. */
export function signalsOf(part: Part, offer: Offer, all: Offer[]): Signals {
  const { probability, signals } = offer
  const { chances, grammar } = part
  // Squared, since a route that found nothing still offers to say so.
  const rival = (route: Offer['route']): number =>
    Math.max(0, ...all.flatMap((other) => (other !== offer && other.route === route ? other.probability ** 2 : [])))
  return {
    offered: probability,
    asks: chanceOf(part, 'ask'),
    tells: chanceOf(part, 'tell'),
    sums: chances.calculate,
    plans: chances.agenda,
    chats: chanceOf(part, 'chat'),
    writes: chanceOf(part, 'write', 'summarise', 'compare'),
    follows: chances['ask-follow-up'],
    general: chances['ask-world'],
    question: Number(grammar === 'question' || grammar === 'mixed'),
    statement: Number(grammar === 'statement'),
    topic: Number(grammar === 'topic'),
    // A question has an answer somewhere, and a note has none.
    inTable: rival('table'),
    inFiles: rival('documents'),
    inNotes: rival('memory'),
    ...signals,
  }
}

/** From 0 to 1, on one scale for all routes. */
export function scoreOf({ name, probability, chance = 1, signals = {} }: Weighed, weights: Weights = FITTED): number {
  const fitted = weights[name]
  // A poor offer for the likely act is still half as good as a perfect one: "not found" is a fair answer to a question.
  // The root lifts a fitted probability in the same way.
  return fitted ? Math.sqrt(logistic(fitted, signals)) : (chance * (1 + probability)) / 2
}
