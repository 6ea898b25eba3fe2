import type { Hit } from './types.ts'

/** Keeps a handful of near-equal cosines from being stretched over the whole scale. */
const LEAST_COSINE_SPREAD = 0.2

/**
 * Puts BM25 and cosine each on a scale from 0 to 1 and adds them, best first. Unlike fusing ranks, this keeps
 * how far ahead a hit is. An entry that has no vector yet is judged by its keywords alone.
 */
export function fuse(candidates: Omit<Hit, 'score'>[], keywordShare = 0.5): Hit[] {
  const bestBm25 = Math.max(...candidates.map(({ bm25 }) => bm25)) || 1
  const cosines = candidates.flatMap(({ cosine }) => cosine ?? [])
  const bestCosine = Math.max(...cosines)
  const spread = Math.max(bestCosine - Math.min(...cosines), LEAST_COSINE_SPREAD)

  return candidates
    .map((candidate) => {
      const byKeyword = candidate.bm25 / bestBm25
      const byMeaning = candidate.cosine === undefined ? byKeyword : 1 - (bestCosine - candidate.cosine) / spread
      return { ...candidate, score: keywordShare * byKeyword + (1 - keywordShare) * byMeaning }
    })
    .sort((a, b) => b.score - a.score)
}
