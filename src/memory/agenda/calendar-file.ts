import ICAL from 'ical.js'
import { type AgendaItem, startOf } from '#shared/agenda.ts'
import type { Repeat } from '#shared/period.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { openItems, skippedDays } from './items.ts'

const FREQUENCIES = { day: 'DAILY', week: 'WEEKLY', month: 'MONTHLY', year: 'YEARLY' }
const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']

/** All that is open, as iCalendar. Times have no zone, so they stay as they were said wherever the file is opened. */
export function calendarFile(all: MemoryRow[], now: number): string {
  const calendar = new ICAL.Component('vcalendar')
  calendar.addPropertyWithValue('version', '2.0')
  calendar.addPropertyWithValue('prodid', '-//Alcove//Agenda//EN')
  for (const item of openItems(all, now)) calendar.addSubcomponent(entryOf(item, skippedDays(item, all), now))
  return `${calendar.toString()}\r\n`
}

/** Most calendars show no tasks, so a to-do with a day is an event too. */
function entryOf(item: AgendaItem, skipped: number[], now: number): ICAL.Component {
  const { id, title, period, minutes, repeat } = item
  const entry = new ICAL.Component(period ? 'vevent' : 'vtodo')
  entry.addPropertyWithValue('uid', `${id}@alcove`)
  entry.addPropertyWithValue('dtstamp', ICAL.Time.fromJSDate(new Date(now), true))
  entry.addPropertyWithValue('summary', title.replace(/\s+/g, ' '))
  if (!period) return entry
  const on = (start: number): ICAL.Time =>
    timeOf(startOf({ ...item, period: { start, end: start } }) ?? start, minutes === undefined)
  entry.addPropertyWithValue('dtstart', on(period.start))
  if (minutes === undefined) entry.addPropertyWithValue('dtend', on(period.end))
  else entry.addPropertyWithValue('duration', ICAL.Duration.fromData({ hours: 1 }))
  if (repeat) entry.addPropertyWithValue('rrule', ruleOf(repeat, on))
  for (const day of [...skipped, ...(repeat?.except ?? [])].filter((one) => one > period.start))
    entry.addPropertyWithValue('exdate', on(day))
  return entry
}

function timeOf(at: number, isDate: boolean): ICAL.Time {
  const time = ICAL.Time.fromJSDate(new Date(at), false)
  time.isDate = isDate
  return time
}

function ruleOf({ every, interval, weekdays, place, until }: Repeat, on: (day: number) => ICAL.Time): ICAL.Recur {
  const days = weekdays?.map((day) => `${place ?? ''}${WEEKDAYS[day]}`).join()
  // By the year, "2SU" alone would be the year's second Sunday.
  const pace =
    place && every === 'year' ? `MONTHLY;INTERVAL=${12 * interval}` : `${FREQUENCIES[every]};INTERVAL=${interval}`
  const end = until === undefined ? '' : `;UNTIL=${on(until).toICALString()}`
  return ICAL.Recur.fromString(`FREQ=${pace}${days ? `;BYDAY=${days}` : ''}${end}`)
}
