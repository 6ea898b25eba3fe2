import type { Weighed } from '#shared/answer.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import { converse } from '../routes/converse.ts'
import type { Offer } from '../routes/offer.ts'
import type { Turn } from '../turn-context.ts'
import { ROUTES, type RouteKey } from './routes.ts'
import { scoreOf, signalsOf } from './weigh.ts'

export interface Bid {
  name: RouteKey
  offer: Offer
  weighed: Weighed
  score: number
}

/** A route is asked only if its act is this likely. */
const LEAST_CHANCE = 0.1
/** After so good an answer a search would only cost time, and most of all beside a long sheet. */
const BEYOND_DOUBT = 0.99

/** The offers of the routes that may serve a part, best first. There is always one. */
export async function gather(turn: Turn, part: Part, names: RouteKey[]): Promise<[Bid, ...Bid[]]> {
  const bidOf = (name: RouteKey, chance: number, offer: Offer, rivals: Offer[] = []): Bid => {
    const weighed = { name, chance, probability: offer.probability, signals: signalsOf(part, offer, rivals) }
    return { name, offer, weighed, score: scoreOf(weighed) }
  }
  const bids: Bid[] = []
  for (const name of names) {
    const chance = names.length === 1 ? 1 : Math.max(...ROUTES[name].serves.map((act) => chanceOf(part, act)))
    const offer = chance >= LEAST_CHANCE ? await ROUTES[name].offer(turn, part) : undefined
    if (offer) bids.push(bidOf(name, chance, offer))
    if (bids.some((bid) => bid.name !== 'note' && bid.score >= BEYOND_DOUBT)) break
  }
  const offers = bids.map(({ offer }) => offer)
  const [best, ...others] = bids
    .map(({ name, weighed, offer }) => bidOf(name, weighed.chance ?? 1, offer, offers))
    .sort((a, b) => b.score - a.score)
  return best ? [best, ...others] : [bidOf('converse', 0, await converse(turn, part))]
}
