import type { Period } from '#shared/period.ts'
import { MONTHS } from '../months.ts'

export type Direction = 'past' | 'future'

/** The named groups of a match, with the moment and the direction from which it is read. */
export interface Reading {
  groups: Record<string, string | undefined>
  at: number
  direction: Direction
}

/** One way to write a time, over plain text. It gives nothing for a date that does not exist. */
export type Form = [pattern: RegExp, resolve: (reading: Reading) => Period | undefined]

const COUNTS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const LOOSE_COUNTS: Record<string, number> = { 'a couple of': 2, 'couple of': 2, 'a few': 3, few: 3, an: 1, a: 1 }
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ')

export const COUNT: string = String.raw`(?:\d{1,3}|${[...COUNTS, ...Object.keys(LOOSE_COUNTS)].join('|')})`
export const ORDINALS: string[] =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/)
export const YEAR: string = String.raw`(?:19|20)\d\d`
export const MONTH: string = `(?:${MONTHS.join('|')}|jan|febuary|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`
export const WEEKDAY: string =
  '(?:mon(?:day)?|tue(?:sday|s)?|wed(?:nesday|ensday|nsday|s)?|thu(?:rsday|rs|r)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?)'

export function countOf(word = 'one'): number {
  return LOOSE_COUNTS[word] ?? (/\d/.test(word) ? Number(word) : COUNTS.indexOf(word))
}

/** January is 0. */
export function monthOf(word = ''): number {
  return MONTHS.findIndex((month) => month.startsWith(word.slice(0, 3)))
}

/** Monday is 0. */
export function weekdayOf(word = ''): number {
  return WEEKDAYS.indexOf(word.slice(0, 3))
}

export function weekdayAt(at: number): number {
  return (new Date(at).getDay() + 6) % 7
}

/** How far "last", "this" or "next" steps. */
export function stepOf(word: string | undefined): number {
  return /^(?:last|prev)/.test(word ?? '') ? -1 : Number(/^(?:next|nxt|following)/.test(word ?? ''))
}

/** Of something that comes round, the turn that holds `at`, or else the nearest in the direction. */
export function nearest(
  { at, direction }: Omit<Reading, 'groups'>,
  turn: (offset: number) => Period | undefined,
): Period | undefined {
  const offsets = [-1, 0, 1, 2, 3, 4].map((offset) => (direction === 'past' ? -offset : offset))
  return offsets.map(turn).find((period) => period && (direction === 'past' ? period.start <= at : period.end > at))
}
