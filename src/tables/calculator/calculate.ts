import type { Embedding } from '#language/classifier/classifier.ts'
import { findPeriods } from '#language/find-period.ts'
import { plain } from '#language/plain.ts'
import { dictionary, oneSlipFrom } from '#language/spelling.ts'
import { withDatesInFigures } from '#language/time/spoken.ts'
import { UNIT_NAMES } from '#language/units.ts'
import { reckoned } from './arithmetic.ts'
import { clocked } from './clock.ts'
import { converted, exchanged, rescaled } from './convert.ts'
import { dated } from './dates.ts'
import { type Choose, type Kind, kindOf } from './kind.ts'
import { operandsIn } from './operands.ts'
import { isBare, lacksVatRate, repeated, spelledOut, strayWords, VAT, withBorrowed } from './terms.ts'
import type { Sources, Worked } from './types.ts'

export interface Calculation extends Worked {
  /** That the classifier read every step rightly. */
  confidence: number
  /** How many of its words are not those of arithmetic or units. */
  strayWords: number
  /** It is plain, and has no word but those of the sum: "2 x 3", and not "the fence is 2 x 3". */
  isBare: boolean
}

const LONGEST = 400
const HAS_SIGN = /\b(?:times|x|plus|minus|multipl\w+|divided?|at) (?:by )?(?:my|our)\b/
const TERMS = new Set([
  ...UNIT_NAMES,
  ...'times divided divide multiply multiplied minus subtract double triple between until today christmas before after'.split(
    ' ',
  ),
])

/** Works out a sum that is put in words. Undefined if the text holds none. */
export async function calculate(
  said: string,
  sources: Sources,
  embedder?: Embedding,
  signal?: AbortSignal,
): Promise<Calculation | undefined> {
  if (said.length > LONGEST) return undefined
  let confidence = 1
  const choose: Choose = async (masked, among) => {
    const [guess] = await kindOf([masked.replace(/\s+/g, ' ').trim()], embedder, signal)
    const chanceOf = (kind: Kind): number => guess?.probabilities[kind] ?? 0
    const chosen = among.reduce((best, kind) => (chanceOf(kind) > chanceOf(best) ? kind : best))
    if (chosen !== 'other')
      confidence = Math.min(confidence, chanceOf(chosen) / among.reduce((sum, kind) => sum + chanceOf(kind), 0))
    return chosen
  }
  const text = await mended(withDatesInFigures(plain(repeated(said, sources.last) ?? said)))
  const worked = await workedOut(text, sources, choose)
  return (
    worked && { ...worked, confidence, strayWords: strayWords(text), isBare: Boolean(worked.isPlain) && isBare(text) }
  )
}

async function workedOut(text: string, sources: Sources, choose: Choose): Promise<Worked | undefined> {
  const full = spelledOut(text)
  const own = operandsIn(full)
  const { last } = sources
  const direct =
    clocked(text) ??
    converted(full, own, last) ??
    exchanged(full, own, last) ??
    (full === text ? await dated(text, sources, choose) : undefined)
  if (direct) return direct
  const after = full.slice(own[0]?.end, (own[0]?.end ?? 0) + 12)
  const scaled =
    own.length === 0 || /\b(?:a|per|each|every) \w+|ly\b|\bp[cwa]/.test(after) ? rescaled(full, own, last) : undefined
  const alone = scaled ?? (own.length === 1 ? await reckoned(full, own, choose) : undefined)
  if (alone || (own.length === 0 && !HAS_SIGN.test(full)) || holdsOtherDigits(full, sources.at)) return alone
  const worked = await reckoned(full, await withBorrowed(full, own, sources), choose)
  return worked && lacksVatRate(text)
    ? { ...worked, text: `${worked.text} That takes VAT as ${VAT}%, the UK’s standard rate.` }
    : worked
}

/** Those of a date, a span of years or a telephone number are no amounts. */
function holdsOtherDigits(text: string, at: number): boolean {
  const isDated = findPeriods(text, at, 'past').some(
    ({ words }) =>
      /\d/.test(words) && /[a-z]{3}/.test(words.replace(/\b(?:in|for|from|ago|day|week|month|year)s?\b/g, '')),
  )
  return /(?<![\d.,:])0\d/.test(text) || (!isBare(text) && (isDated || /\b(?:19|20)\d\d[-/]\d\d\b/.test(text)))
}

/** Puts right a word that is in no dictionary and one slip from a unit or an operation. */
async function mended(text: string): Promise<string> {
  const known = await dictionary()
  return text.replace(/\b[a-z]{5,20}\b/g, (word) =>
    known.has(word) || TERMS.has(word) ? word : (oneSlipFrom(word).find((other) => TERMS.has(other)) ?? word),
  )
}
