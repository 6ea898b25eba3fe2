import type ICAL from 'ical.js'

/** A time in a calendar file. */
export interface Moment {
  /** In epoch ms. A day with no time starts at this device's midnight. */
  at: number
  /** The date and time on a clock in its zone, as if they were UTC. */
  clock: number
  isDate: boolean
  /** The name of its zone, if the clock there differs from this device's. */
  zone?: string
  /** Its zone is unknown, so `at` takes its clock for this device's. */
  isUnplaced?: boolean
}

const MINUTE_MS = 60_000

/** `zone` is the time's own. One in UTC is shown in `home`, the calendar's zone, or else in this device's. */
export function momentOf(time: ICAL.Time, zone: string | undefined, home: string | undefined): Moment {
  const { year, month, day, hour, minute, isDate } = time
  const written = Date.UTC(year, month - 1, day, hour, minute)
  const local = new Date(year, month - 1, day, hour, minute).getTime()
  if (isDate) return { at: local, clock: written, isDate }
  const isUtc = time.zone.tzid === 'UTC'
  const at = time.zone.tzid === 'floating' ? instantIn(zone, written) : time.toUnixTime() * 1000
  // It has no zone, or one that neither the file nor the browser describes, which can then only be named.
  if (at === undefined) return { at: local, clock: written, isDate, zone, isUnplaced: Boolean(zone) }
  const here = at - new Date(at).getTimezoneOffset() * MINUTE_MS
  const clock = isUtc ? (clockIn(home, at) ?? here) : written
  return { at, clock, isDate, zone: clock === here ? undefined : isUtc ? home : zone }
}

/** Many files name a zone and leave out its rules, which the browser then supplies. */
function instantIn(zone: string | undefined, clock: number): number | undefined {
  const offsetAt = (at: number): number => (clockIn(zone, at) ?? Number.NaN) - at
  // Twice, since the first guess may lie on the other side of a change of the clocks.
  return clock - offsetAt(clock - offsetAt(clock)) || undefined
}

const clocks = new Map<string, Intl.DateTimeFormat>()

/** Undefined for a zone that the browser does not know. */
function clockIn(timeZone: string | undefined, at: number): number | undefined {
  if (!timeZone) return undefined
  try {
    const clock =
      clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' })
    clocks.set(timeZone, clock)
    return Date.parse(`${clock.format(at).replace(' ', 'T')}Z`)
  } catch {
    return undefined
  }
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' })
const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' })

export function describeDay({ clock }: Pick<Moment, 'clock'>): string {
  return DAY.format(clock).replace(',', '')
}

/** "Friday 19 April 2024, 14:00 to 15:00". A span of whole days ends at the midnight after its last. */
export function describeSpan(start: Moment, end: Moment = start): string {
  const [firstDay, lastDay] = [start, start.isDate ? { clock: Math.max(start.clock, end.clock - 1) } : end].map(
    describeDay,
  )
  if (start.isDate) return [...new Set([firstDay, lastDay])].join(' to ')
  const inZone = ({ zone }: Moment): string => (zone ? ` (${zone})` : '')
  const from = `${firstDay}, ${TIME.format(start.clock)}`
  if (end.at <= start.at) return from + inZone(start)
  const to = `${lastDay === firstDay ? '' : `${lastDay}, `}${TIME.format(end.clock)}`
  return `${from}${start.zone === end.zone ? '' : inZone(start)} to ${to}${inZone(end)}`
}
