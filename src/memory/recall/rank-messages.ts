import type { Hit } from '#search/types.ts'

export interface MessageScore {
  chatId: string
  position: number
  score: number
}

/** A reply often has its subject only in the message before it, and one subject fills a stretch of a chat. */
const NEIGHBOUR_SHARES: [distance: number, share: number][] = [
  [0, 1],
  [1, 0.3],
  [-1, 0.15],
  [2, 0.25],
  [-2, 0.2],
]
const CHAT_SHARE = 0.5

/** The score that means no match: in a long list, the last one's. */
export function floorOf(hits: Hit[]): number {
  return hits.length > 20 ? (hits.at(-1)?.score ?? 0) : 0
}

/** Adds to each message's score a share of its neighbours' and of the best in its chat. Best first. */
export function withNeighbours(hits: Hit[]): MessageScore[] {
  const floor = floorOf(hits)
  const scores = new Map<string, MessageScore>()
  const bestInChat = new Map<string, number>()
  for (const { owner: chatId, key, score } of hits) {
    if (!bestInChat.has(chatId)) bestInChat.set(chatId, score - floor)
    for (const [distance, share] of NEIGHBOUR_SHARES) {
      const position = Number(key) + distance
      const entry = scores.get(`${position} ${chatId}`) ?? {
        chatId,
        position,
        score: CHAT_SHARE * (bestInChat.get(chatId) ?? 0),
      }
      entry.score += share * (score - floor)
      scores.set(`${position} ${chatId}`, entry)
    }
  }
  return [...scores.values()].sort((a, b) => b.score - a.score)
}
