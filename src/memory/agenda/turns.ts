import { calendarPeriod } from '#language/periods.ts'
import { weekdayAt } from '#language/time/form.ts'
import type { Period, Repeat } from '#shared/period.ts'

const DAY_MS = 24 * 3600 * 1000
/** Long enough to hold a turn of anything yearly. */
const MOST_DAYS = 400

/** Summer time makes some days an hour longer. */
export function isOneDay({ start, end }: Period): boolean {
  return end - start < 1.5 * DAY_MS
}

export function daysBetween(from: number, to: number): number {
  return Math.round((calendarPeriod('day', to).start - calendarPeriod('day', from).start) / DAY_MS)
}

/** The days within a period on which something falls that repeats, and first fell on `first`. */
export function* turnsOf(repeat: Repeat, first: number, within: Period): Generator<Period> {
  const from = Math.max(first, within.start)
  for (let offset = 0; offset < MOST_DAYS; offset++) {
    const day = calendarPeriod('day', from, offset)
    if (day.start >= within.end || day.start > (repeat.until ?? day.start)) return
    if (fallsOn(repeat, first, day.start) && !repeat.except?.includes(day.start)) yield day
  }
}

/** The first day, from this one on, that fits. */
export function firstTurn(repeat: Repeat, from: number): Period | undefined {
  const [turn] = turnsOf({ ...repeat, interval: 1, until: undefined, except: [] }, from, {
    start: from,
    end: Number.POSITIVE_INFINITY,
  })
  return turn
}

function fallsOn({ every, interval, weekdays, place }: Repeat, first: number, day: number): boolean {
  if (every === 'day') return daysBetween(first, day) % interval === 0
  const isItsWeekday = (weekdays ?? [weekdayAt(first)]).includes(weekdayAt(day))
  if (every === 'week')
    return isItsWeekday && Math.floor(daysBetween(calendarPeriod('week', first).start, day) / 7) % interval === 0
  const [start, date] = [new Date(first), new Date(day)]
  const months = (date.getFullYear() - start.getFullYear()) * 12 + date.getMonth() - start.getMonth()
  if (months % (every === 'year' ? 12 * interval : interval) !== 0) return false
  const length = new Date(date.getFullYear(), date.getMonth() + 1, 0).getDate()
  // What falls on the 31st falls on the last day of a shorter month.
  if (place === undefined) return date.getDate() === Math.min(start.getDate(), length)
  return isItsWeekday && (place < 0 ? date.getDate() + 7 > length : Math.ceil(date.getDate() / 7) === place)
}
