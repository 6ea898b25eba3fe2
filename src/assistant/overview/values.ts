import { findPeriods } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { unitNamed } from '#language/units.ts'
import type { Period } from '#shared/period.ts'

/** A sum, a day, a length of time or another number, as a sentence writes it. */
export interface Value {
  kind: 'money' | 'day' | 'duration' | 'number'
  text: string
  start: number
  period?: Period
}

const DAY_MS = 24 * 3600 * 1000
/** A day with no year is the next one, unless the last is as near as this: minutes tell of the weeks before. */
const LOOKS_BACK_MS = 60 * DAY_MS
/** "Friday" and "in 30 days" count from a day that the reader of a document cannot know. */
const CALENDAR_DAY =
  /\d.*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^\D*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|\d+([./-])\d+\1\d+/

/** In order. `written` is when the document was, which gives a day its year. */
export function valuesIn(text: string, written: number): Value[] {
  const days = daysIn(text, written)
  const figures = figuresIn(text)
    .filter(({ start, end }) => days.every((day) => end <= day.start || start >= day.start + day.text.length))
    .map(({ text: figure, start, unit, currency }): Value => {
      const isDuration = unit !== undefined && unitNamed(unit)?.dimension === unitNamed('days')?.dimension
      return { kind: currency && !unit ? 'money' : isDuration ? 'duration' : 'number', text: figure, start }
    })
  return [...days, ...figures].sort((a, b) => a.start - b.start)
}

function daysIn(text: string, written: number): Value[] {
  const lower = text.toLowerCase()
  let from = 0
  return findPeriods(text, written - LOOKS_BACK_MS, 'future').flatMap(({ start, end, words }): Value | [] => {
    const at = lower.indexOf(words, from)
    if (at < 0 || end - start >= 2 * DAY_MS || !CALENDAR_DAY.test(words)) return []
    from = at + words.length
    return { kind: 'day', text: text.slice(at, from), start: at, period: { start, end } }
  })
}
