import type { Embedding } from '#language/classifier/classifier.ts'
import { currencyNamed } from '#language/currencies.ts'
import { findPeriod } from '#language/find-period.ts'
import { plain } from '#language/plain.ts'
import { dictionary, oneSlipFrom } from '#language/spelling.ts'
import { contentTerms } from '#language/terms.ts'
import { withDatesInFigures } from '#language/time/spoken.ts'
import { words } from '#language/words.ts'
import { keyOf } from '../word-index.ts'
import { kindOfWord } from './classifiers.ts'
import { type Bound, comparisonsIn } from './comparisons.ts'
import { type Vocabulary, vocabulary } from './vocabulary.ts'

export interface Word {
  /** With any slip for a word of asking mended. */
  text: string
  typed: string
  key: string
  /** A `thing` is any word that is not in the vocabulary. */
  kind: 'asking' | 'filler' | 'row' | 'thing'
  /** It is new, but like the words of the vocabulary. */
  mayBeFiller?: boolean
  /** It is in no dictionary, so it may be a slip for a word of the table. */
  isOdd: boolean
  /** A comma or the like stands before it. */
  isAfterPause: boolean
  /** The words that name a stretch of time, where it is one of them. */
  period?: { words: string }
  /** Where it is part of a comparison with a figure. All its words share the array. */
  bounds?: Bound[]
}

/** A question as far as it can be read without a table. */
export interface Question {
  words: Word[]
  at: number
}

export interface Asking {
  at: number
  embedder?: Embedding
  signal?: AbortSignal
}

const WORD = /\p{N}+(?:[.,]\p{N}+)+|[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?|[&+%]/gu
const SIGNS: Record<string, string> = { '&': 'and', '+': 'and', '%': 'percent' }
/** Spellings that would hide a figure, a date or a word of asking. */
const SHORT_FORMS: [RegExp, string][] = [
  [/\b(who|when|where|how)s\b/g, '$1 is'],
  [/\ba grand\b(?! total)/g, '1000'],
  [/\bwk\b/g, 'week'],
  [/\b(?:no|nr|num)\.? of\b|# of\b/g, 'number of'],
  [/(?<=\b(?:in|for) may) not\b/g, ', not'],
]
/** "The most in one day" is not about tomorrow. */
const ANY_ONE = /^in (?:a|one|1) (?:day|week|month|year)$/
const SHORTEST_SLIP = 3
/** Under this chance of naming something, a new word may be done without. To drop one that does is the worse mistake. */
const LEAST_THING = 0.4

/** `isInCells` tells whether any table has a word, by its key. Such a word is no slip. */
export async function readQuestion(
  said: string,
  asking: Asking,
  isInCells: (key: string) => boolean,
): Promise<Question> {
  const { at, embedder, signal } = asking
  const text = withDatesInFigures(SHORT_FORMS.reduce((all, [short, full]) => all.replace(short, full), plain(said)))
  const [kinds, known] = await Promise.all([vocabulary(), dictionary()])
  const periods = periodsIn(text, at)
  const comparisons = comparisonsIn(
    periods.reduce((rest, { start, end }) => rest.slice(0, start) + '_'.repeat(end - start) + rest.slice(end), text),
  )
  const all = [...text.matchAll(WORD)].flatMap(({ 0: run, index }) =>
    words(SIGNS[run] ?? run).map((typed): Word => {
      const holds = ({ start, end }: { start: number; end: number }): boolean => index >= start && index < end
      const isOdd = /^[a-z]+$/.test(typed) && !known.has(typed) && !kinds.has(typed) && !isInCells(keyOf(typed))
      return {
        ...spellingOf(typed, isOdd, kinds),
        typed,
        key: keyOf(typed),
        isOdd,
        isAfterPause: /[,;:/?.(] ?$/.test(text.slice(0, index)),
        period: periods.find(holds),
        bounds: comparisons.find(holds)?.bounds,
      }
    }),
  )
  const unknown = all.filter(
    ({ kind, period, bounds, text: word }) => kind === 'thing' && !period && !bounds && !/\d/.test(word),
  )
  const guesses = await kindOfWord(
    unknown.map((word) => word.text),
    embedder,
    signal,
  )
  for (const [place, word] of unknown.entries())
    word.mayBeFiller = !word.isOdd && (guesses[place]?.probabilities.thing ?? 1) < LEAST_THING
  return { words: all, at }
}

function spellingOf(typed: string, isOdd: boolean, kinds: Vocabulary): Pick<Word, 'text' | 'kind'> {
  const forms = [typed, typed.replace("'", ''), typed.replace(/s$/, ''), `${typed}s`]
  const [own, bare, ...near] = forms.map((form) => kinds.get(form))
  const kind =
    contentTerms(typed).length === 0
      ? 'asking'
      : (own ??
        bare ??
        near.find((other) => other === 'row') ??
        (near[0] && /[^g]s$/.test(typed) ? 'filler' : undefined))
  if (!kind && currencyNamed(typed)) return { text: typed, kind: 'filler' }
  if (kind) return { text: typed, kind }
  const mended = isOdd && typed.length >= SHORTEST_SLIP ? slipFor(typed, kinds) : undefined
  return mended ? { text: mended, kind: 'filler' } : { text: typed, kind: 'thing' }
}

/** The word of asking that it is a slip for. Among so few words, even a short one may lack a letter: "jus", "tht". */
function slipFor(typed: string, kinds: Vocabulary): string | undefined {
  const lacksOne = (word: string): boolean =>
    [...word].some((_, at) => at > 0 && word.slice(0, at) + word.slice(at + 1) === typed)
  const slipped = oneSlipFrom(typed).find((other) => kinds.has(other) && other.length > SHORTEST_SLIP)
  // "Sended" and "spended" have the stem of a known word.
  const isForm = (word: string): boolean => keyOf(word) === keyOf(typed)
  return (
    slipped ??
    [...kinds].find(
      ([word, kind]) => kind === 'asking' && (isForm(word) || (word.length === typed.length + 1 && lacksOne(word))),
    )?.[0]
  )
}

/** Each stretch of time with the words that lead to it, as in "since March". */
function periodsIn(text: string, at: number): { start: number; end: number; words: string }[] {
  const found: ReturnType<typeof periodsIn> = []
  for (let from = 0; ; ) {
    const named = findPeriod(text.slice(from), at, 'past')?.words
    const start = named ? text.indexOf(named, from) : -1
    if (!named || start < 0) return found
    from = start + named.length
    if (!ANY_ONE.test(named)) found.push({ start, end: from, words: named })
  }
}
