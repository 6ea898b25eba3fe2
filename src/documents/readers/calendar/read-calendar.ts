import ICAL from 'ical.js'
import { calendarPeriod } from '#language/periods.ts'
import { describeRepeat } from '#shared/agenda.ts'
import type { CalendarEvent } from '#shared/calendar-event.ts'
import { groupBy } from '#shared/group-by.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { addHtml } from '../html/add-html.ts'
import { addPlainText } from '../text.ts'
import type { ReadContext } from '../types.ts'
import { type Entry, entryOf } from './entry.ts'
import { describeDay, describeSpan, type Moment } from './moments.ts'
import { shifted } from './repeats.ts'

const COMPONENT = /^(BEGIN|END):(VEVENT|VTODO|VJOURNAL|VTIMEZONE)$/gim
/** Except before a folded line, where a space may part two words. */
const TRAILING_SPACES = /(?<![ \t])[ \t]+(?=\n(?![ \t])|$)/g
const STATUSES: Record<string, string> = { CANCELLED: 'cancelled', COMPLETED: 'done', TENTATIVE: 'not confirmed' }

export function readCalendar(text: string, { content }: ReadContext): void {
  const { entries, unread } = entriesOf(text.replace(TRAILING_SPACES, ''))
  if (unread > 0) content.warn(`${unread} of its entries could not be read, being malformed or cut short.`)
  content.describe({ title: settingOf(text, 'X-WR-CALNAME') ?? (entries.length > 1 ? 'Calendar' : undefined) })
  const changes = groupBy(
    entries.filter(({ replaces }) => replaces),
    ({ uid }) => uid,
  )
  for (const entry of entries.toSorted((a, b) => (a.start?.at ?? 0) - (b.start?.at ?? 0))) {
    const moved = entry.rule ? (changes.get(entry.uid) ?? []).flatMap(({ replaces }) => replaces ?? []) : []
    if (entry.rule) changes.delete(entry.uid)
    const whole = { ...entry, except: [...entry.except, ...moved] }
    addEntry(whole, content)
    for (const event of eventsOf(whole)) content.addEvent(event)
  }
}

function settingOf(text: string, name: string): string | undefined {
  return new RegExp(`^${name}(?:;[^:\\n]*)?:(.*)`, 'im').exec(text)?.[1]?.trim()
}

/** Each is parsed by itself, so that one bad line loses one entry. */
function entriesOf(text: string): { entries: Entry[]; unread: number } {
  const home = settingOf(text, 'X-WR-TIMEZONE')
  const overruled = settingOf(text, 'METHOD') === 'CANCEL' && { status: 'CANCELLED' }
  const calendar = new ICAL.Component('vcalendar')
  const entries: Entry[] = []
  let unread = 0
  for (const source of componentsOf(text)) {
    try {
      const parsed = ICAL.parse(source)
      // Only zones are its children, since it looks through them all for each time in a zone that it lacks.
      if (parsed[0] === 'vtimezone') calendar.addSubcomponent(new ICAL.Component(parsed))
      else entries.push({ ...entryOf(new ICAL.Component(parsed, calendar), home), ...overruled })
    } catch {
      unread++
    }
  }
  return { entries, unread }
}

/** Zones come first, since the others refer to them. */
function componentsOf(text: string): string[] {
  const marks = [...text.matchAll(COMPONENT)]
  const sources = marks.flatMap(({ index, 1: edge = '' }, at) => {
    const next = marks[at + 1]
    return /begin/i.test(edge) ? text.slice(index, next && next.index + next[0].length) : []
  })
  const isZone = (source: string): number => Number(/^BEGIN:VTIMEZONE/i.test(source))
  // Some sites write a whole day without saying that it is one.
  return sources
    .map((source) => source.replace(/^(DTSTART|DTEND|DUE|EXDATE):(\d{8})$/gim, '$1;VALUE=DATE:$2'))
    .sort((a, b) => isZone(b) - isZone(a))
}

function particularsOf({ kind, location, status, start, end, repeat, rule, except, also, replaces }: Entry): string[] {
  const days = (moments: Moment[]): string => moments.map(describeDay).join(', ')
  const isMoved = replaces && status !== 'CANCELLED' && replaces.at !== start?.at
  return [
    start && `${kind === 'vtodo' ? 'due ' : rule ? 'first on ' : ''}${describeSpan(start, end)}`,
    rule && `then ${repeat ? describeRepeat(repeat) : `by the rule ${rule}`}`,
    except.length > 0 && `except on ${days(except)}`,
    also.length > 0 && `also on ${days(also)}`,
    isMoved && `moved from ${describeSpan(replaces)}`,
    location && `at ${location}`,
  ].flatMap((part) => part || [])
}

function addEntry(entry: Entry, content: ContentBuilder): void {
  const { title, notes, html, organiser, attendees, status, start, repeat, rule } = entry
  const when = particularsOf(entry)
  const name = Object.hasOwn(STATUSES, status) ? `${title} (${STATUSES[status]})` : title
  content.add({ kind: 'heading', level: 1, text: name })
  if (when.length > 0) content.add({ kind: 'paragraph', text: `${name}: ${when.join(', ')}.` })
  if (organiser) content.add({ kind: 'paragraph', text: `Organiser: ${organiser}` })
  if (attendees.length > 0) content.add({ kind: 'paragraph', text: `Invited: ${attendees.join(', ')}` })
  // Google Calendar puts HTML where plain text belongs.
  if (/<(?:br|\/[abipu]|\/[ou]l|\/span|\/div)\b/i.test(notes)) addHtml(notes.replaceAll('\n', '<br>'), content)
  else if (notes) addPlainText(notes, content)
  else addHtml(html, content)
  if (start?.isUnplaced)
    content.warn(
      `It does not describe the time zone “${start.zone}”, so those times would go on the agenda as written.`,
    )
  if (rule && !repeat)
    content.warn(
      'Some of its events repeat by a rule that the agenda cannot hold. Only their first dates can go on it.',
    )
}

function eventsOf({
  uid,
  kind,
  title,
  location,
  status,
  start,
  end,
  repeat,
  except,
  also,
  replaces,
}: Entry): CalendarEvent[] {
  const isTask = kind === 'vtodo'
  if (kind === 'vjournal' || status === 'CANCELLED' || status === 'COMPLETED') return []
  const named = {
    key: `${uid || `${title} ${start?.at}`} ${replaces?.at ?? ''}`,
    title,
    isTask,
    location: location || undefined,
  }
  if (!start) return isTask ? [named] : []
  const dayOf = ({ at }: Pick<Moment, 'at'>): number => calendarPeriod('day', at).start
  const on = ({ at, isDate }: Moment, last = at): Pick<CalendarEvent, 'period' | 'minutes'> => ({
    period: { start: dayOf({ at }), end: calendarPeriod('day', Math.max(at, last)).end },
    minutes: isDate ? undefined : new Date(at).getHours() * 60 + new Date(at).getMinutes(),
  })
  const main = repeat
    ? { ...on(start), repeat: { ...shifted(repeat, start), except: except.map(dayOf) } }
    : on(start, end && end.at - 1)
  const others = also.filter(({ at }) => at !== start.at)
  return [{ ...named, ...main }, ...others.map((day) => ({ ...named, key: `${named.key}${day.at}`, ...on(day) }))]
}
