import type { Period, Repeat } from './period.ts'

/** An appointment, a deadline or a to-do. One that repeats is an item for each of its turns. */
export interface AgendaItem {
  /** Of the memory that it comes from. */
  id: string
  title: string
  isTask: boolean
  /** Its day or days. A to-do may have none. */
  period?: Period
  /** The time of day, since midnight. */
  minutes?: number
  repeat?: Repeat
  chatId?: string
}

const DAY = new Intl.DateTimeFormat('en-GB', { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']
const PLACES = ['first', 'second', 'third', 'fourth']

export function describeClock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')
}

/** With the weekday, by which a misread date is noticed. */
export function describeDays({ start, end }: Period): string {
  return [...new Set([start, end - 1].map((at) => DAY.format(at).replace(',', '')))].join(' to ')
}

export function describeRepeat(repeat: Repeat): string {
  const { until } = repeat
  return describeRule(repeat) + (until === undefined ? '' : ` until ${describeDays({ start: until, end: until + 1 })}`)
}

function describeRule({ every, interval, weekdays, place }: Repeat): string {
  const days = new Intl.ListFormat('en-GB').format((weekdays ?? []).map((day) => WEEKDAYS[day] ?? ''))
  if (weekdays?.join() === '0,1,2,3,4' && interval === 1) return 'every weekday'
  const each = interval > 1 ? `every ${interval} ${every}s` : `each ${every}`
  if (place)
    return `the ${PLACES[place - 1] ?? 'last'} ${days} of ${every === 'year' || interval > 1 ? 'the month, ' : ''}${each}`
  if (interval > 2) return `every ${interval} ${every}s${days && ` on ${days}`}`
  return `every ${interval === 2 ? 'other ' : ''}${days || every}`
}

/** "Fri 18 Sept 2026, 11:00". Empty for a to-do with no date. */
export function describeWhen({ period, minutes, repeat }: AgendaItem): string {
  const parts = [period && describeDays(period), minutes !== undefined && describeClock(minutes)]
  return parts.filter(Boolean).join(', ') + (repeat ? ` (${describeRepeat(repeat)})` : '')
}

/** In epoch ms, for an item with a time of day. */
export function startOf({ period, minutes }: AgendaItem): number | undefined {
  return period && minutes !== undefined ? new Date(period.start).setHours(0, minutes) : undefined
}
