import ICAL from 'ical.js'
import { calendarPeriod } from '#language/periods.ts'
import type { Repeat } from '#shared/period.ts'

const UNITS: Record<string, Repeat['every']> = { DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month', YEARLY: 'year' }
const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
/** As the library numbers it. */
const MONDAY = 2
/** Past this a rule is as good as endless. */
const MOST_COUNTED = 2000

/** The rule without its end, if the agenda can hold it exactly. */
export function repeatOf(rule: ICAL.Recur, first: ICAL.Time): Repeat | undefined {
  const { freq, interval, parts } = rule
  const { BYDAY: days, BYSETPOS: positions, BYMONTH: months } = parts
  const every = UNITS[freq]
  if (!every || !followsFirstDay(rule, first)) return undefined
  if (!days) return positions ? undefined : { every, interval }
  const weekdays = days.map((day) => WEEKDAYS.indexOf(day.slice(-2))).sort()
  if (every === 'week' || every === 'day')
    return !positions && fitsWeeks(rule) ? { every: 'week', interval, weekdays } : undefined
  // "The second Tuesday" is written 2TU, or by Outlook as TU with a position.
  const place = Number(`${positions ?? days[0]?.slice(0, -2)}`)
  const isOneDay = days.length === 1 && [-1, 1, 2, 3, 4].includes(place) && (every === 'month' || months)
  return isOneDay ? { every, interval, weekdays, place } : undefined
}

/** The agenda's weeks begin on Monday, which matters only to every other Sunday with some other day. */
function fitsWeeks({ freq, interval, wkst, parts: { BYDAY: days = [] } }: ICAL.Recur): boolean {
  return interval === 1 || (freq === 'WEEKLY' && (wkst === MONDAY || days.length === 1 || !days.includes('SU')))
}

/** Whether any date or month that the rule names is only that of its first turn. */
function followsFirstDay({ freq, parts }: ICAL.Recur, first: ICAL.Time): boolean {
  const { BYDAY: days, BYSETPOS: _, BYMONTHDAY: dates, BYMONTH: months, ...others } = parts
  return (
    Object.keys(others).length === 0 &&
    (!dates || (`${dates}` === `${first.day}` && !days && (freq === 'MONTHLY' || months !== undefined))) &&
    (!months || (`${months}` === `${first.month}` && freq === 'YEARLY'))
  )
}

/** When the last turn falls, on the clock of the first. It is worked out, since the library's walk through the turns is slow. */
export function lastTurnOf(rule: ICAL.Recur, repeat: Repeat, first: ICAL.Time): ICAL.Time | undefined {
  if (!rule.count || rule.count > MOST_COUNTED) return rule.until ?? undefined
  const own = (first.dayOfWeek() + 5) % 7
  const { every, interval, weekdays = [own], place } = repeat
  const last = first.clone()
  if (every === 'day') return last.adjust((rule.count - 1) * interval, 0, 0, 0)
  if (every === 'week') {
    const turn = weekdays.filter((day) => day < own).length + rule.count - 1
    const weeks = Math.floor(turn / weekdays.length) * interval
    return last.adjust(weeks * 7 + (weekdays[turn % weekdays.length] ?? own) - own, 0, 0, 0)
  }
  last.day = 1
  last.month += (rule.count - 1) * interval * (every === 'year' ? 12 : 1)
  const [weekday = own] = weekdays
  const { month, year } = last
  last.day = place
    ? last.nthWeekDay(((weekday + 1) % 7) + 1, place)
    : Math.min(first.day, ICAL.Time.daysInMonth(month, year))
  return last
}

/** The rule in this device's zone, where a late evening elsewhere is already the next day. */
export function shifted(repeat: Repeat, first: { at: number; clock: number }): Repeat {
  const days = new Date(first.at).getDay() - new Date(first.clock).getUTCDay()
  return { ...repeat, weekdays: repeat.weekdays?.map((day) => (day + days + 7) % 7).sort() }
}

/** The start of the last day whose turn begins no later than `end`. */
export function lastDayOf(first: number, end: { at: number; isDate: boolean }): number {
  const sinceMidnight = (at: number): number => new Date(at).getHours() * 60 + new Date(at).getMinutes()
  // An hour's grace, because the clocks may have changed in one zone and not yet in the other.
  const endsEarlier = !end.isDate && sinceMidnight(end.at) + 60 < sinceMidnight(first)
  return calendarPeriod('day', end.at, endsEarlier ? -1 : 0).start
}
