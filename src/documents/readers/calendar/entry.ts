import ICAL from 'ical.js'
import type { Repeat } from '#shared/period.ts'
import { type Moment, momentOf } from './moments.ts'
import { lastDayOf, lastTurnOf, repeatOf } from './repeats.ts'

/** An event, a to-do or a journal entry, as its file has it. */
export interface Entry {
  uid: string
  kind: string
  title: string
  location: string
  notes: string
  html: string
  organiser: string
  attendees: string[]
  status: string
  start?: Moment
  end?: Moment
  /** The rule as it is written. `repeat` is missing if the agenda cannot hold it. */
  rule?: string
  repeat?: Repeat
  except: Moment[]
  also: Moment[]
  /** The turn of an entry with the same `uid` that this one moves or calls off. */
  replaces?: Moment
}

/** Throws if one of its times cannot be read. `home` is the calendar's own zone. */
export function entryOf(component: ICAL.Component, home: string | undefined): Entry {
  const text = (name: string): string => String(component.getFirstPropertyValue(name) ?? '').trim()
  const zoneOf = (property: ICAL.Property | null): string | undefined => property?.getFirstParameter('tzid')
  const moments = (name: string): Moment[] =>
    component.getAllProperties(name).flatMap((property) =>
      property
        .getValues()
        .map((value) => (value instanceof ICAL.Period ? value.start : value))
        .flatMap((value) => (value instanceof ICAL.Time ? momentOf(value, zoneOf(property), home) : [])),
    )
  const first = component.getFirstProperty('due') ?? component.getFirstProperty('dtstart')
  const [time, rule, duration] = [
    first?.getFirstValue(),
    ...['rrule', 'duration'].map((name) => component.getFirstPropertyValue(name)),
  ]
  const entry: Entry = {
    uid: text('uid'),
    kind: component.name,
    title: text('summary') || 'Untitled event',
    location: text('location').split(/,?\n/).join(', '),
    notes: text('description'),
    html: text('x-alt-desc'),
    organiser: component.getAllProperties('organizer').map(personOf).join(', '),
    attendees: component.getAllProperties('attendee').map(personOf),
    status: text('completed') ? 'COMPLETED' : text('status').toUpperCase(),
    end: moments('dtend')[0],
    except: moments('exdate'),
    also: moments('rdate'),
    replaces: moments('recurrence-id')[0],
  }
  if (!(time instanceof ICAL.Time)) return entry
  const onItsClock = (other: ICAL.Time): Moment => momentOf(other, zoneOf(first), home)
  entry.start = onItsClock(time)
  if (duration instanceof ICAL.Duration) {
    const end = time.clone()
    end.addDuration(duration)
    entry.end = onItsClock(end)
  }
  if (!(rule instanceof ICAL.Recur)) return entry
  const repeat = repeatOf(rule, time)
  const last = repeat && lastTurnOf(rule, repeat, time)
  const until = last && lastDayOf(entry.start.at, onItsClock(last))
  return { ...entry, rule: rule.toString(), repeat: repeat && { ...repeat, until } }
}

function personOf(property: ICAL.Property): string {
  const address = String(property.getFirstValue() ?? '').replace(/^mailto:/i, '')
  return [...new Set([property.getFirstParameter('cn'), address])].filter(Boolean).join(' ')
}
