/** An entry of a block, with its score. */
export interface Scored<Block> {
  block: Block
  entry: number
  score: number
}

export interface TopK<Block> {
  offer(block: Block, entry: number, score: number): void
  /** Best first. */
  best: Scored<Block>[]
}

/** Keeps the `limit` best of many, allocating nothing for the great majority that do not make it. */
export function topK<Block>(limit: number): TopK<Block> {
  const best: Scored<Block>[] = []
  let floor = Number.NEGATIVE_INFINITY
  return {
    best,
    offer(block: Block, entry: number, score: number): void {
      if (score <= floor) return
      best.splice(best.findLastIndex((kept) => kept.score >= score) + 1, 0, { block, entry, score })
      if (best.length > limit) best.pop()
      floor = best[limit - 1]?.score ?? floor
    },
  }
}
