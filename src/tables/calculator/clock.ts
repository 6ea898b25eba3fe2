import { describeQuantity } from '#language/numbers.ts'
import { findTimes } from '#language/time/find-time.ts'
import { convert, unitNamed } from '#language/units.ts'
import { operandsIn } from './operands.ts'
import type { Worked } from './types.ts'

const DAY_MINUTES = 24 * 60
const onClock = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')

/** The time between two times of day, less any break, or a time some hours from another. */
export function clocked(text: string): Worked | undefined {
  const times = text
    .split(/ (?:to|till?|until|and|-) /)
    .flatMap(findTimes)
    .filter(({ words }) => /[ap]\.?m|:|noon|mid|clock|past|to /.test(words))
  // Beside a time of day, "50m" is no distance.
  const rest = times.reduce((left, { words }) => left.replace(words, ''), text).replace(/(?<=\d) ?m\b/g, ' minutes')
  const minute = unitNamed('minutes')
  const lengths = operandsIn(rest).map(({ value, unit }) => {
    const from = unitNamed(unit ?? '')
    return from && minute && convert(value, from, minute)
  })
  const [first, second] = times
  const length = Math.round(lengths.reduce<number>((sum, one) => sum + (one ?? Number.NaN), 0))
  if (!first || Number.isNaN(length) || (!second && !length)) return undefined
  const inDay = (minutes: number): number => ((minutes % DAY_MINUTES) + DAY_MINUTES) % DAY_MINUTES
  const told = (minutes: number): string =>
    [
      minutes >= 60 && `${Math.floor(minutes / 60)} ${minutes < 120 ? 'hour' : 'hours'}`,
      (minutes % 60 > 0 || minutes === 0) && `${minutes % 60} minutes`,
    ]
      .filter(Boolean)
      .join(' ')
  if (!second) {
    const sign = /\b(?:before|minus|earlier|back|less)\b/.test(text) ? -1 : 1
    return {
      text: `${told(length)} ${sign < 0 ? 'before' : 'after'} ${onClock(first.minutes)} is **${onClock(inDay(first.minutes + sign * length))}**.`,
    }
  }
  const result = { value: (inDay(second.minutes - first.minutes) - length) / 60, unit: 'hours' }
  const between = `From ${onClock(first.minutes)} to ${onClock(second.minutes)}${length ? `, less ${told(length)},` : ''}`
  return {
    text: `${between} is **${told(Math.round(result.value * 60))}**${Number.isInteger(result.value) ? '' : ` (${describeQuantity(result)})`}.`,
    result,
  }
}
