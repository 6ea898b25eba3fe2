import { cite, inContext } from '#documents/passage-text.ts'
import { type RankedPassage, rerank, standing } from '#documents/rank.ts'
import type { FoundPassage } from '#documents/types.ts'
import { combinedStyle } from '#memory/capture/style.ts'
import { toUsed } from '#memory/rows.ts'
import type { Recollection } from '../memory/recollect.ts'
import type { Intent } from '../turn/intent.ts'
import { timed } from '../turn/timed.ts'
import type { Turn } from '../turn/turn.ts'
import { bandOf, isNearLibrary, leadOf, strengthOf } from './gate.ts'
import { matcherOf, type Selector, selectorsFor } from './personal.ts'
import { quotesOf, type Sentence, scoreSentences } from './sentences.ts'
import type { Evidence, Question } from './types.ts'

const CANDIDATES = 8
/** In logits: how far behind the best a passage is still read sentence by sentence, and a sentence still quoted. */
const PASSAGE_MARGIN = 3
const SENTENCE_MARGIN = { brief: 2, usual: 6, full: 8 }
const CLEAR_LEAD = 4
/** What naming the user's own case is worth. */
const SELECTED = 7

export async function gather(turn: Turn, recollection: Recollection, question: Question): Promise<Evidence> {
  const { workspace, models, settings, signal } = turn
  const { passages, selectors } = await findPassages(turn, recollection, question)
  const [best] = passages
  const weights = await workspace.library.termWeights(question.text)
  const evidence = { passages, nearLibrary: isNearLibrary(passages, weights), facts: [], quotes: [] }
  if (!best) return { ...evidence, band: 'none', strength: Number.NEGATIVE_INFINITY }

  const scoring = { question: question.text, weights, models, signal }
  const contenders = passages
    .slice(0, settings.passages)
    .filter((passage) => selectors.length > 0 || standing(passage) >= standing(best) - PASSAGE_MARGIN)
  const sentences = await timed(turn, 'choosing sentences', async () =>
    (await Promise.all(contenders.map((passage) => scoreSentences(passage, scoring)))).flat(),
  )
  const ranked = rankSentences(sentences, best, selectors).filter(
    ({ text }) => !question.shown?.some(({ quote }) => quote.includes(text)),
  )
  const [first] = ranked
  const strength =
    leadOf(passages) +
    allowanceFor(turn.intent) +
    Math.max(...contenders.map((passage) => strengthOf(question.text, passage, weights, bestLogit(sentences, passage))))
  const band = first ? bandOf(strength, settings.strictness) : 'none'
  if (!first || band === 'none') return { ...evidence, band, strength }

  const { length = 'usual' } = combinedStyle(recollection.instructions.map(({ text }) => text))
  const quotes = quotesOf(
    ranked.slice(0, length === 'full' ? 4 : 2).filter(({ score }) => score >= first.score - SENTENCE_MARGIN[length]),
  )
  const [clearest] =
    first.score - (ranked[1]?.score ?? Number.NEGATIVE_INFINITY) >= CLEAR_LEAD ||
    (quotes[0]?.quote === first.text && quotes.length === 1)
      ? quotesOf([first])
      : []
  const matches = (selector: Selector): boolean =>
    quotes.some(({ quote, context }) => matcherOf([selector], [`${context} ${quote}`])(`${context} ${quote}`) > 0)
  return {
    ...evidence,
    band,
    strength,
    quotes,
    clearest,
    facts: selectors.filter(matches).map(({ memory }) => toUsed(memory)),
  }
}

/** The cross-encoder learned on search queries, and marks down "Do we get…" and "Can I…" whatever the passage. */
function allowanceFor({ chatter, firstPerson, asksAdvice }: Intent): number {
  if (chatter) return -4
  return firstPerson && !asksAdvice ? 4 : 0
}

async function findPassages(
  turn: Turn,
  recollection: Recollection,
  { text, documentIds, shown = [] }: Question,
): Promise<{ passages: RankedPassage[]; selectors: Selector[] }> {
  const { workspace, models, signal, trace } = turn
  const isNew = (passage: FoundPassage): boolean =>
    !shown.some(({ documentId, quote }) => documentId === passage.documentId && passage.text.includes(quote))
  async function search(query: string): Promise<FoundPassage[]> {
    trace.queries.push(query)
    const found = await timed(turn, 'search', () =>
      workspace.library.search(query, { limit: CANDIDATES + shown.length, documentIds, signal }),
    )
    return found.some(isNew) ? found.filter(isNew) : found
  }
  const plainly = await search(text)
  const selectors = await timed(turn, 'memory', () => selectorsFor(turn, recollection, text, plainly))
  const found =
    selectors.length > 0 ? await search(`${text} ${selectors.map(({ words }) => words).join(' ')}`) : plainly
  const passages = await timed(turn, 'reranking', () => rerank(found, models, text, signal))
  trace.passages.push(...passages.map((passage) => ({ ...cite(passage), score: passage.relevance ?? passage.score })))
  return { passages, selectors }
}

function rankSentences(sentences: Sentence[], best: RankedPassage, selectors: Selector[]): Sentence[] {
  const textOf = ({ passage, text }: Sentence): string => inContext(passage, text)
  const match = matcherOf(selectors, selectors.length > 0 ? sentences.map(textOf) : [])
  return sentences
    .map((sentence) => ({
      ...sentence,
      score: sentence.score + (standing(sentence.passage) - standing(best)) / 2 + SELECTED * match(textOf(sentence)),
    }))
    .sort((a, b) => b.score - a.score)
}

function bestLogit(sentences: Sentence[], passage: RankedPassage): number | undefined {
  const logits = sentences.flatMap((sentence) => (sentence.passage === passage ? (sentence.relevance ?? []) : []))
  return logits.length > 0 ? Math.max(...logits) : undefined
}
