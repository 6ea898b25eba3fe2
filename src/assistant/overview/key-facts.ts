import { findTimes } from '#language/time/find-time.ts'
import { words } from '#language/words.ts'
import type { Citation } from '#shared/answer.ts'
import type { KeyDate, KeyFact } from '#shared/overview.ts'
import type { RatedSentence } from '../evidence/summary/rate-sentences.ts'
import type { Value } from './values.ts'

/** A sentence with all that an overview needs of it. */
export interface Stated extends RatedSentence {
  citation: Citation
  values: Value[]
}

const MOST = 5
/** What stands among the addresses, such as a letter's own date, is no key fact. */
const MOST_FILLER = 0.6

/** How much a sentence matters, from 0 to about 1. */
export function weightOf({ purpose, point, filler }: RatedSentence): number {
  return (point + purpose / 2) * (1 - filler)
}

/** The values of a kind in the weightiest sentences, each once. */
function weightiest(sentences: Stated[], kind: Value['kind']): { value: Value; sentence: Stated }[] {
  const keyOf = ({ period, text }: Value): unknown => period?.start ?? text
  const all = sentences
    .filter(({ filler }) => filler < MOST_FILLER)
    .flatMap((sentence) =>
      sentence.values.filter((value) => value.kind === kind).map((value, at) => ({ value, sentence, at })),
    )
    // The later values of a sentence are mostly the parts of its first.
    .sort((a, b) => weightOf(b.sentence) / (1 + b.at / 4) - weightOf(a.sentence) / (1 + a.at / 4))
  return all.filter((one) => one === all.find(({ value }) => keyOf(value) === keyOf(one.value))).slice(0, MOST)
}

/** A day with at most a label, such as an email's "Date:", tells of nothing that happens. */
export function isDateLine({ text, values }: Stated): boolean {
  const rest = values.reduce((left, value) => left.replace(value.text, ' '), text)
  return values.some(({ kind }) => kind === 'day') && words(rest).filter((word) => /^\p{L}{2}/u.test(word)).length < 2
}

export function keyDates(sentences: Stated[]): KeyDate[] {
  return weightiest(
    sentences.filter((sentence) => !isDateLine(sentence)),
    'day',
  )
    .flatMap(({ value: { text, period }, sentence }) => {
      const isOnlyDay = sentence.values.filter(({ kind }) => kind === 'day').length === 1
      const [time] = isOnlyDay ? findTimes(sentence.text) : []
      return period ? { value: text, period, minutes: time?.minutes, citation: sentence.citation } : []
    })
    .sort((a, b) => a.period.start - b.period.start)
}

export function keySums(sentences: Stated[]): KeyFact[] {
  return weightiest(sentences, 'money')
    .sort((a, b) => a.sentence.order - b.sentence.order || a.value.start - b.value.start)
    .map(({ value, sentence }) => ({ value: value.text, citation: sentence.citation }))
}
