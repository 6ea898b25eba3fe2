import { currencyNamed } from '#language/currencies.ts'
import { oneSlipFrom } from '#language/spelling.ts'
import { contentTerms } from '#language/terms.ts'
import { fold, words as wordsOf } from '#language/words.ts'
import { groupBy } from '#shared/group-by.ts'
import type { Match } from '#shared/table-plan.ts'
import type { Column, Role, Table } from '../types.ts'
import { inBoth, isContraction, keyOf, type WordIndex, wordIndex } from '../word-index.ts'
import { followsPreposition, meet, type Span, type ValueLink } from './links.ts'
import { opensSqueezed, otherSpellings, withoutVowels } from './other-spellings.ts'
import type { Word } from './question.ts'

/** Some words of the question that some cells of a column all have. */
interface Run extends Span {
  column: Column
  /** The cells' own keys for them. */
  keys: string[]
  places: number[]
  strength: number
}

interface Found {
  key: string
  strength: number
  /** How many words of the question it takes. */
  length: number
}

/** Where two columns have a word, it is likelier to be meant as a kind or a name than as part of a remark. */
const ROLE_RANK: Partial<Record<Role, number>> = { who: 0.3, category: 0.3, status: 0.3, what: 0.2, code: 0.1 }
/** In a column with more words than this, some word is near to any other. */
const MOST_KEYS_FOR_NEAR = 20_000

/** The runs of words that name cells, none of them overlapping. `isFree` tells which words may take part. */
export function linkValues({ columns }: Table, words: Word[], isFree: (at: number) => boolean): ValueLink[] {
  const texts = columns.filter(({ kind }) => kind === 'text')
  const isSpelledSo = words.map(({ key }) => texts.some((column) => wordIndex(column).entries.has(key)))
  const runs = texts.flatMap((column) => {
    const found = words.map((_, at) =>
      isFree(at) ? foundIn(wordIndex(column), words, at, !isSpelledSo[at]) : undefined,
    )
    return words.flatMap((_, from) => runsFrom(column, words, found, from))
  })
  const ranked = runs.flatMap((run) => rankedLink(run, words) ?? []).sort((a, b) => b.rank - a.rank)
  const taken: typeof ranked = []
  for (const link of ranked) {
    const rival = taken.find((other) => meet(other, link))
    if (!rival) taken.push(link)
    // A team stands under both Home and Away.
    else if (rival.rank === link.rank && rival.from === link.from && rival.to === link.to)
      rival.matches.push(...link.matches)
  }
  return taken.sort((a, b) => a.from - b.from)
}

/** "General" and "generous" have one stem, and are not forms of one word. */
function areForms(a: string, b: string): boolean {
  return !(/(?:ous|al|ity|ive|ic)$/.test(a) && /(?:ous|al|ity|ive|ic)$/.test(b)) || fold(a) === b
}

function foundIn({ entries }: WordIndex, words: Word[], at: number, allowsNear: boolean): Found | undefined {
  const [word, next] = [words[at], words[at + 1]]
  if (!word) return undefined
  const both = next && asOneWord(entries, word, next)
  if (both) return both
  const code = currencyNamed(word.typed)?.toLowerCase() ?? ''
  if (entries.has(code) && entries.size > 1) return { key: code, strength: 1, length: 1 }
  const spelled = entries.get(word.key)?.spelled.toLowerCase()
  if (spelled) return areForms(spelled, word.typed) ? { key: word.key, strength: 1, length: 1 } : undefined
  if (!allowsNear || word.kind === 'asking' || entries.size > MOST_KEYS_FOR_NEAR || /\d/.test(word.text))
    return undefined
  const key = nearKey(entries, word)
  return key === undefined ? undefined : { key, strength: 0.9, length: 1 }
}

/** Two words that a cell has as one, with or without its vowels. */
function asOneWord(entries: WordIndex['entries'], word: Word, next: Word): Found | undefined {
  const joined = word.kind !== 'asking' || next.kind !== 'asking' ? keyOf(word.typed + next.typed) : ''
  if (entries.has(joined)) return { key: joined, strength: 1, length: 2 }
  const squeezed =
    joined.length > 7 && entries.size < MOST_KEYS_FOR_NEAR / 10
      ? [...entries.keys()].find((key) => withoutVowels(key) === withoutVowels(joined))
      : undefined
  return squeezed ? { key: squeezed, strength: 0.9, length: 2 } : undefined
}

/** For a slip, a short form, a name that the bank cut off, or one written as two words. */
function nearKey(entries: WordIndex['entries'], { typed: text, key, isOdd, kind }: Word): string | undefined {
  const slip =
    isOdd && text.length > 3
      ? oneSlipFrom(text)
          .map(keyOf)
          .find((other) => other.length > 3 && entries.has(other))
      : undefined
  if (slip || kind !== 'thing') return slip
  const cuts = Array.from(text.slice(2), (_, at) => [text.slice(0, at + 1), text.slice(at + 1)].map(keyOf))
  const placesOf = (part = ''): number[] => entries.get(part)?.places ?? []
  const [first, second] = cuts.find(([a, b]) => inBoth(placesOf(a), placesOf(b)).length > 0) ?? []
  if (first && second) return placesOf(first).length <= placesOf(second).length ? first : second
  return [...entries].find(([other, { spelled }]) => {
    const [opens, isCut] = [spelled.toLowerCase().startsWith(text), other.length > 4 && text.startsWith(other)]
    const isInside =
      key.length > 4
        ? other.includes(key)
        : key.length > 2 && spelled.length > 5 && spelled.endsWith(text.toUpperCase())
    return (
      isCut ||
      isInside ||
      opensSqueezed(other, text) ||
      (opens && text.length >= (isOdd ? 3 : 4)) ||
      (other.length > 3 && isContraction(other, text))
    )
  })?.[0]
}

function runsFrom(column: Column, words: Word[], found: (Found | undefined)[], from: number): Run[] {
  const { entries } = wordIndex(column)
  const runs: Run[] = []
  for (let at = from; at < words.length; ) {
    const [last, next] = [runs.at(-1), found[at]]
    const own = entries.get(next?.key ?? '')?.places ?? []
    const places = last ? inBoth(last.places, own) : own
    if (next && places.length > 0) {
      at += next.length
      runs.push({
        column,
        from,
        to: at,
        places,
        keys: [...(last?.keys ?? []), next.key],
        strength: Math.min(last?.strength ?? 1, next.strength),
      })
    } else if (last?.to === at && words[at]?.text === 'and') at++
    else break
  }
  return runs
}

function rankedLink(run: Run, words: Word[]): (ValueLink & { rank: number }) | undefined {
  const { column, from, to, keys, places, strength } = run
  const { lengths } = wordIndex(column)
  const said = words.slice(from, to)
  const wholes = places.filter((place) => lengths[place] === new Set(keys).size)
  const isWhole = wholes.length > 0
  const leads = places.slice(0, 50).some((place) => keyOf(wordsOf(column.texts[place] ?? '')[0] ?? '') === keys[0])
  const things = said.filter(({ kind }) => kind === 'thing').length
  const isHeaded = isBesideHeading(run, words)
  const isBare =
    (keys.length === 1 && /^(?:\d\d?|[a-z])$/.test(keys[0] ?? '')) ||
    said.every(({ text }) => contentTerms(text).length === 0 && !(text === 'me' && words.length < 4))
  if (
    (isBare && !isHeaded) ||
    words[from - 1]?.text === 'per' ||
    (things === 0 && !mayName(run, words, isWhole, leads))
  )
    return undefined
  // "Shell" is a name unless one shells out.
  const isName =
    said[0]?.kind === 'filler' && leads && column.role !== 'status' && !/^(?:out|in|up)$/.test(words[to]?.text ?? '')
  const isWeak =
    things === 0 &&
    !(isWhole && words.length <= 3 && said[0]?.kind !== 'asking') &&
    keys.length === 1 &&
    !isName &&
    !isHeaded &&
    !followsPreposition(words, from)
  const marks =
    Number(isWhole) * 0.4 + Number(leads) * 0.05 + Number(isHeaded) / 2 - Number(Boolean(column.derived)) * 0.3
  const rank = things + (to - from) / 2 + strength + marks + (ROLE_RANK[column.role ?? 'net'] ?? 0)
  const name = said.map(({ typed }) => typed)
  const matches = [...matchesOf(run, wholes), ...(things > 0 ? otherSpellings(name, column, run.places) : [])]
  return { from, to, matches, strength, isWeak, leads, isWhole, rank }
}

/** Whether words that any question may have could be meant as these cells. "Shop" is not the category Shopping. */
function mayName({ column, from, to, keys }: Run, words: Word[], isWhole: boolean, leads: boolean): boolean {
  const said = words.slice(from, to)
  const isAsking = said.every(({ kind }) => kind === 'asking')
  if (keys.length > 1) return isWhole || !isAsking || (leads && keys.every((key) => key.length === 1))
  const [cell, typed] = [wordIndex(column).entries.get(keys[0] ?? '')?.spelled, said[0]?.typed].map((word = '') =>
    word.toLowerCase().replace(/'?s$/, ''),
  )
  const [isFiller, isObject] = [said[0]?.kind === 'filler', followsPreposition(words, from)]
  if (cell !== typed && !cell?.endsWith('ed') && !isFiller && !isObject) return false
  if (isWhole) return true
  if (isAsking) return leads && words[from - 1]?.text === 'at'
  return (isObject && isFiller) || (leads && (isObject || isFiller || column.role === 'what' || column.role === 'who'))
}

/** As in "group A", "room 4" or "the top bed". */
function isBesideHeading({ column, from, to }: Run, words: Word[]): boolean {
  const before = words[from - 1 - Number(/^(?:is|of|no|number)$/.test(words[from - 1]?.text ?? ''))]
  const after = words[from - 1]?.text === 'the' ? words[to] : undefined
  return wordsOf(column.name).some((word) => [before?.key, after?.key].includes(keyOf(word)))
}

/** A name that is a whole cell is not also the start of another, as Uber is of Uber Eats. In a description it may be. */
function matchesOf({ column, keys, places }: Run, wholes: number[]): Match[] {
  const { entries } = wordIndex(column)
  const isExact =
    wholes.length > 0 &&
    (wholes.length === places.length || !(column.role === 'what' || column.texts.length > column.codes.length / 2))
  const cells = (isExact ? wholes : places).slice(0, 50).map((place) => column.texts[place] ?? '')
  if (isExact || (cells.length === 1 && (cells[0]?.length ?? 0) <= 30))
    return Array.from(groupBy(cells, (text) => text.toLowerCase()).values(), ([text = '']) => ({
      column: column.name,
      how: 'is',
      text,
    }))
  return [{ column: column.name, how: 'has', text: keys.map((key) => entries.get(key)?.spelled).join(' ') }]
}
