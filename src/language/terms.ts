import { stemmer } from 'stemmer'
import { fold, hasUnspacedScript, words } from './words.ts'

/** Raise it with any change to `terms`: stored postings of another version are rebuilt. */
export const ANALYSER_VERSION = 3

const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can could did do does for from had has have he her him his how i
  if in into is it its me my of on or our she should so than that the their them then there these they this those to us
  was we were what when where which who whom whose why will with would you your`.split(/\s+/),
)
/** A code such as "XC-23" or "v2.1/b", which people also write without its separators. */
const JOINED_RUN = /(?<![a-z\d])[a-z\d]+(?:[-_/][a-z\d]+)+/g
const POWER = /\b10(?:\^\(?[-−]?\d+|⁻?[⁰¹²³⁴-⁹]+)/g
const IDEOGRAPHS = /\p{sc=Han}{2,}/gu

/** Stemming is most of the cost of indexing, and a few thousand words make up most of any text. */
const stems = new Map<string, string>()
const MOST_STEMS_KEPT = 30_000

/** The stems of a text's words, without the commonest English ones. */
export function contentTerms(text: string): string[] {
  // In lower case the country would be taken for a pronoun, and dropped.
  // Keyboards have no "µ".
  return words(
    text.replace(/\bUS\b|\bU\.S\.(?!A)/g, 'USA').replace(/(?:[µμu]|mc)g\b(?<!\p{L}(?:[µμu]|mc)g)/gu, ' microgram'),
  )
    .map((word) => word.replace(/'s$/, ''))
    .filter((word) => !STOP_WORDS.has(word))
    .map(stemOf)
}

function stemOf(word: string): string {
  const known = stems.get(word)
  if (known !== undefined) return known
  if (stems.size >= MOST_STEMS_KEPT) stems.clear()
  const stem = /^[a-z]+$/.test(word) ? stemmer(word) : word
  stems.set(word, stem)
  return stem
}

/** What a text is indexed and searched by. */
export function terms(text: string): string[] {
  return [
    ...contentTerms(text),
    ...codes(text),
    ...powers(text),
    ...(hasUnspacedScript(text) ? ideographPairs(text) : []),
  ]
}

function codes(text: string): string[] {
  const runs = fold(text).match(JOINED_RUN) ?? []
  return runs.filter((run) => /\d/.test(run) && /[a-z]/.test(run)).map((run) => run.replace(/[-_/]/g, ''))
}

/** "10⁶" and "10^6" alike. */
function powers(text: string): string[] {
  return (text.match(POWER) ?? []).map((power) => `10^${fold(power.slice(2)).replace(/[\^(]/g, '').replace('−', '-')}`)
}

/** A dictionary cuts the same name differently in different sentences; overlapping pairs match regardless. */
function ideographPairs(text: string): string[] {
  return (fold(text).match(IDEOGRAPHS) ?? []).flatMap((run) => {
    const characters = [...run]
    return characters.slice(1).map((character, index) => `${characters[index]}${character}`)
  })
}
