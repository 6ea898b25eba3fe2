import { cite } from '#documents/passage-text.ts'
import type { FoundPassage } from '#documents/types.ts'
import { type Classifier, defineClassifier } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { isEnglish } from '#language/english.ts'
import { findPeriod } from '#language/find-period.ts'
import { hasTag, tag } from '#language/tag.ts'
import type { Citation } from '#shared/answer.ts'
import { withoutOrders } from '../orders/without-orders.ts'
import { statementsOf } from '../statements.ts'
import type { Sources } from '../types.ts'

const classifier: Classifier<'action' | 'other'> = defineClassifier(
  ['action', 'other'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** A line too many is struck out in a moment. A deadline that is missing goes unnoticed. */
const LEAST_CHANCE = { dated: 0.3, undated: 0.7 }
/** "Ellie will draw it up" means nothing without the sentence before it. */
const POINTS_BACK = /\b(?:it|this|that|them|these|one)\b/i

/** The sentences that say what someone is to do, in the document's order. */
export async function findActions(sources: Sources, passages: Omit<FoundPassage, 'score'>[]): Promise<Citation[]> {
  const sentences = (
    await withoutOrders(
      sources,
      passages.map((passage) => ({ passage, quote: passage.text })),
    )
  ).flatMap(({ passage, quote }) =>
    statementsOf(quote).map((span, at, all) => ({ ...span, passage, quote, before: all[at - 1] })),
  )
  const texts = sentences.map(({ text }) => text)
  const guesses = await classifier(texts, await sources.models.embedder(), sources.signal)
  const actions = sentences.filter(
    ({ text }, at) =>
      (guesses[at]?.probabilities.action ?? 0) >= LEAST_CHANCE[findPeriod(text, 0, 'future') ? 'dated' : 'undated'] &&
      looksAhead(text),
  )
  const cited = actions.map(({ passage, quote, before, text, end }) => {
    const withBefore = quote.slice(before?.start, end)
    const leans = before && POINTS_BACK.test(text) && !withBefore.includes('\n')
    return cite(passage, leans ? withBefore : text)
  })
  return cited.filter(({ quote }, at) => !cited.slice(at + 1).some((later) => later.quote.includes(quote)))
}

/** Headings, addresses and reports of what happened have no verb of this kind, however much they sound like a task. */
function looksAhead(text: string): boolean {
  return (
    !isEnglish(text) ||
    tag(text).some(
      (word, at, all) =>
        hasTag(word, 'Infinitive', 'Modal') ||
        word.text === 'due' ||
        (hasTag(word, 'Gerund') && /^(?:is|are)$/.test(all[at - 1]?.text ?? '')),
    )
  )
}
