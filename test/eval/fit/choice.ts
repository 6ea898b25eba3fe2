import { scoreOf, type Weights } from '#assistant/turn/weigh.ts'
import type { Weighed } from '#shared/answer.ts'
import { fitChoices } from '../../../scripts/training/choices.ts'

/** The offers that were made for one message. */
export interface Contest {
  offers: Weighed[]
  /** The route that should have won. */
  right: string
}

/** These make an offer for many a message that is not theirs. The others judge their own offers well enough. */
const FITTED_ROUTES = ['note', 'calculate', 'compute']

/** For each route, a logistic regression on whether it was the right one. */
export function fitChoice(contests: Contest[]): Weights {
  const fitRoute = (route: string): Weights[string] => {
    const own = contests.flatMap(({ offers, right }) =>
      offers
        .filter(({ name }) => name === route)
        .map(({ signals = {} }) => ({ options: [signals], right: right === route ? 0 : -1 })),
    )
    const { bias = 0, ...weights } = fitChoices(own)
    return { constant: bias, ...weights }
  }
  return Object.fromEntries(FITTED_ROUTES.map((route) => [route, fitRoute(route)]))
}

export function winnerOf({ offers }: Contest, weights: Weights): string | undefined {
  return offers.toSorted((a, b) => scoreOf(b, weights) - scoreOf(a, weights))[0]?.name
}
