import { isEnglish } from '#language/english.ts'
import type { Abortable, Models } from '#models/types.ts'
import { inContext } from './passage-text.ts'
import type { DocumentSource, FoundPassage, PassageSearch } from './types.ts'

export interface RankedPassage extends FoundPassage {
  /** The cross-encoder's logit. Missing if it is not installed, cannot read the language, or did not get this far down. */
  relevance?: number
}

/** How many logits a cosine of one is worth. */
export const COSINE_LOGITS = 16

/** The cross-encoder costs about 60 ms a passage, so it reads only the best few, and none far behind the first. */
const RERANKED = 8
const ALWAYS_RERANKED = 3
const LEAST_SHARE_OF_BEST = 0.6
/** How many logits the whole range of the fused score is worth. The two err on different questions. */
const FUSED_WEIGHT = 5

/** Keywords and vectors find the candidates, and the cross-encoder orders the best of them. */
export async function rankPassages(
  source: DocumentSource,
  models: Models,
  query: string,
  options: PassageSearch,
): Promise<RankedPassage[]> {
  const found = await source.search(query, { ...options, limit: Math.max(options.limit, RERANKED) })
  const least = (found[0]?.score ?? 0) * LEAST_SHARE_OF_BEST
  const head = found.slice(0, RERANKED).filter(({ score }, rank) => rank < ALWAYS_RERANKED || score >= least)
  const read = (await withRelevance(head, query, inContext, { models, signal: options.signal })) ?? []
  return [...read.sort((a, b) => standing(b) - standing(a)), ...found.slice(read.length)].slice(0, options.limit)
}

/** Has the cross-encoder read each passage. Gives nothing if it is not installed, or cannot read the language. */
export async function withRelevance<Passage extends FoundPassage>(
  passages: Passage[],
  query: string,
  asRead: (passage: Passage) => string,
  { models, signal }: { models: Models } & Abortable,
): Promise<(Passage & { relevance: number })[] | undefined> {
  const [best] = passages
  const reranker = best && isEnglish(query) && isEnglish(best.text) ? await models.reranker() : undefined
  const texts = passages.map((passage) => asRead(passage))
  const logits = await reranker?.score(query, texts, { signal })
  return logits && passages.map((passage, at) => ({ ...passage, relevance: logits[at] ?? 0 }))
}

function standing({ relevance = 0, score }: RankedPassage): number {
  return relevance + FUSED_WEIGHT * score
}
