import { inContext } from '#documents/passage-text.ts'
import type { RankedPassage } from '#documents/rank.ts'
import { contentTerms, terms } from '#search/terms.ts'
import type { AnswerSettings } from '../answer-settings.ts'
import type { Band } from './types.ts'

/** In logits. */
const BANDS = { sure: 2.5, unsure: -1.5 }
const STRICTNESS: Record<AnswerSettings['strictness'], number> = { lenient: -2, balanced: 0, strict: 2 }
/** The cross-encoder likes any passage on the right subject, so it costs this much to lack all of the question's words. */
const MISSING_WORDS = 8
const MISSING_NAME = 3

/** The share of a question's terms, by rarity, that a text lacks. */
export function missingShare(weights: ReadonlyMap<string, number>, text: string): number {
  const present = new Set(terms(text))
  const sum = (entries: [string, number][]): number => entries.reduce((total, [, weight]) => total + weight, 0)
  return sum([...weights].filter(([term]) => !present.has(term))) / (sum([...weights]) || 1)
}

/** Capitalised words after the first: "Lee" is missing from a passage about Ann Leigh, however alike the rest. */
export function lacksName(question: string, text: string): boolean {
  const present = new Set(terms(text))
  const names = question.match(/(?<=[^.!?\s] +)\p{Lu}[\p{L}\d]+/gu) ?? []
  return contentTerms(names.join(' ')).some((name) => !present.has(name))
}

export function strengthOf(
  question: string,
  passage: RankedPassage,
  weights: ReadonlyMap<string, number>,
  bestSentence?: number,
): number {
  const text = `${passage.documentName}\n${inContext(passage)}`
  const missing = missingShare(weights, text)
  if (passage.relevance === undefined) return withoutReranker(passage.cosine, missing)
  const relevance = (passage.relevance + (bestSentence ?? passage.relevance)) / 2
  return relevance - MISSING_WORDS * missing - (lacksName(question, text) ? MISSING_NAME : 0)
}

/** For other languages, and before the models have arrived: shared words and nearness in meaning, on the same scale. */
function withoutReranker(cosine: number | undefined, missing: number): number {
  const byWords = 8 - 14 * missing
  return cosine === undefined
    ? byWords - 2
    : Math.max(byWords, 25 * (cosine - 0.45), (byWords + 25 * (cosine - 0.3)) / 2)
}

export function bandOf(strength: number, strictness: AnswerSettings['strictness']): Band {
  const adjusted = strength - STRICTNESS[strictness]
  return adjusted >= BANDS.sure ? 'sure' : adjusted >= BANDS.unsure ? 'unsure' : 'none'
}

const NEAR_COSINE = 0.35

export function isNearLibrary(passages: RankedPassage[]): boolean {
  return passages.some(({ cosine = 0 }) => cosine >= NEAR_COSINE)
}
