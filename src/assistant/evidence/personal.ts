import { inContext } from '#documents/passage-text.ts'
import type { FoundPassage } from '#documents/types.ts'
import { isCurrent, kindOf, toldOf } from '#memory/rows.ts'
import { contentTerms } from '#search/terms.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Recollection } from '../memory/recollect.ts'
import type { Turn } from '../turn/turn.ts'

/** A fact that says which of a document's cases is the user's. */
export interface Selector {
  memory: MemoryRow
  /** The fact's words that the question lacks and the passages have, such as "Pro". */
  words: string
  terms: string[]
}

const PASSAGES = 4
const LEAST_COSINE = 0.25
const MOST_SELECTORS = 2

/** "Do we get SSO?" is far from "Our team is on the Pro plan", but the passages that it finds are near. */
export async function selectorsFor(
  turn: Turn,
  { known, near }: Recollection,
  question: string,
  found: FoundPassage[],
): Promise<Selector[]> {
  const facts = known.filter(
    (memory) => isCurrent(memory) && (kindOf(memory) === 'semantic' || memory.label === 'decision'),
  )
  if (facts.length === 0 || !turn.intent.firstPerson) return []
  const texts = found.slice(0, PASSAGES).map((passage) => inContext(passage))
  const hits = [...near.filter(({ memory }) => facts.includes(memory))]
  for (const text of texts) hits.push(...(await turn.workspace.memory.nearest(text, facts, 3, turn.signal)))
  const asked = new Set(contentTerms(question))
  const present = new Set(found.flatMap((passage) => contentTerms(inContext(passage))))
  const nearestFirst = new Set(
    hits
      .filter(({ cosine }) => cosine >= LEAST_COSINE)
      .sort((a, b) => b.cosine - a.cosine)
      .map(({ memory }) => memory),
  )
  const selectors = [...nearestFirst].flatMap((memory) => {
    const valueTerms = contentTerms(toldOf(memory).value)
    const isTelling = (word: string): boolean =>
      contentTerms(word).some((term) => valueTerms.includes(term) && present.has(term) && !asked.has(term))
    const words = (memory.text.match(/[\p{L}\p{N}][\p{L}\p{N}-]*/gu) ?? []).filter(isTelling).join(' ')
    return words && !toldOf(memory).negative ? { memory, words, terms: contentTerms(words) } : []
  })
  return selectors.slice(0, MOST_SELECTORS)
}

/** From 0 to 1: how fully a text names the user's case. A word that every candidate has tells nothing. */
export function matcherOf(selectors: Selector[], candidates: string[]): (text: string) => number {
  const termSets = candidates.map((text) => new Set(contentTerms(text)))
  const weights = [...new Set(selectors.flatMap(({ terms }) => terms))]
    .map((term) => ({ term, having: termSets.filter((set) => set.has(term)).length }))
    .filter(({ having }) => having > 0)
    .map(({ term, having }) => ({ term, weight: Math.log((candidates.length + 0.5) / having) }))
  const total = weights.reduce((sum, { weight }) => sum + weight, 0) || 1
  return (text) => {
    const present = new Set(contentTerms(text))
    return weights.reduce((sum, { term, weight }) => sum + (present.has(term) ? weight : 0), 0) / total
  }
}
