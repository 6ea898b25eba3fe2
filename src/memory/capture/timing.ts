import { findPeriod, findPeriods } from '#language/find-period.ts'
import { isNegated } from '#language/negation.ts'
import { pattern } from '#language/pattern.ts'
import { calendarPeriod } from '#language/periods.ts'
import { plain } from '#language/plain.ts'
import { tag } from '#language/tag.ts'
import { findRepeat } from '#language/time/find-repeat.ts'
import { findTime } from '#language/time/find-time.ts'
import { WEEKDAY } from '#language/time/form.ts'
import type { Period, Repeat } from '#shared/period.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { firstTurn, isOneDay } from '../agenda/turns.ts'
import { chanceOfSort, type Gist } from '../reading/reader.ts'

export type Timing = Pick<MemoryRow, 'period' | 'schedule'>

const MOST_YEARS_AHEAD = 2
const YEARLY = /\b(?:birthday|b'?day|anniversary)\b/
/** "From Monday" and "until June" say how long something holds, and are no occasions. */
const BOUND = /\b(?:from|since|as of|until|till?) (?:the )?$/

/** The day in "my Saturday girl is Bronwen" is no date. */
const QUALIFIES = pattern`^(?:my |our |the )?${WEEKDAY} [a-z]+ (?:is|are)\b`
const AHEAD = pattern`\b(?:for|to|until) (?:the )?(?:${WEEKDAY}\b|\d)`

/** When a note happened or is due, and whether that puts it on the agenda. */
export function timingOf(gist: Gist, isTask: boolean, at: number): Timing {
  const { text } = gist
  const isPlanned = isTask || isAppointment(gist, at)
  const mayBeListed = isPlanned || !isNoPlan(gist)
  const repeating = mayBeListed && repeatingTiming(text, isPlanned, at)
  if (repeating) return repeating
  const period = comingPeriod(text, at)
  if (!isPlanned && isAboutThePast(gist) && !isPlainlyAhead(text, period, at))
    return { period: bare(findPeriod(text, at, 'past')) }
  if (!period) return (isTask || gist.sorts.appointment > 0.7) && findTime(text) ? nextAt(text, at) : {}
  const isOccasion =
    isPlanned || (isOneDay(period) && isWithinReach(period, at) && !isBound(text, at) && !QUALIFIES.test(plain(text)))
  return mayBeListed && isOccasion && period.end > at ? { period, schedule: timeOf(text) } : { period }
}

/** A code such as 25-04-39 has the form of a date. */
function isWithinReach({ start }: Period, at: number): boolean {
  return start > at && start < calendarPeriod('year', at, MOST_YEARS_AHEAD).end
}

/** The classifier goes much by subject, and takes "saw the vet on Monday" for an appointment. */
function isAppointment(gist: Gist, at: number): boolean {
  const isDoubtful = opensInThePast(gist.text) || isBound(gist.text, at)
  return chanceOfSort(gist, 'appointment', 'move') > (isDoubtful ? 0.85 : 0.4)
}

/** A child's swimming lesson is the user's concern, and the day on which another club meets is not. */
function isNoPlan(gist: Gist): boolean {
  const isStrangers = gist.another > 0.7 && gist.people.length === 0 && gist.sort === 'fact'
  return isStrangers || chanceOfSort(gist, 'ending', 'cancellation', 'remark', 'preference') > 1 / 2
}

function repeatingTiming(text: string, isPlanned: boolean, at: number): Timing | undefined {
  const repeat = repeatOf(text)
  const from = findPeriod(withoutRepeat(text), at, 'future')
  // "I take it every morning" is a habit, "paid every month" has no day, and "can't do Sundays" is no plan.
  if (!repeat || (!isPlanned && isNegated(text)) || !(isPlanned || repeat.weekdays || (from && repeat.every !== 'day')))
    return undefined
  const period = firstTurn(repeat, from?.start ?? at)
  return period && { period, schedule: { repeat, ...timeOf(text) } }
}

export function repeatOf(text: string): Repeat | undefined {
  const { words, ...repeat } = findRepeat(text) ?? { words: undefined }
  if ('every' in repeat) return repeat
  const isYearly = YEARLY.test(plain(text)) && !/\b(?:party|present|card|cake|dinner|meal|drinks)\b/.test(plain(text))
  return isYearly ? { every: 'year', interval: 1 } : undefined
}

function withoutRepeat(text: string): string {
  return plain(text).replace(findRepeat(text)?.words ?? '', ' ')
}

/** In "Rang them today, the fitter comes Friday" it is the day that is still to come. */
function comingPeriod(text: string, at: number): Period | undefined {
  const first = findPeriod(text, at, 'future')
  const later = findPeriods(text, at, 'future').find(({ start }) => start > at)
  return bare(first && first.end <= calendarPeriod('day', at).end ? (later ?? first) : first)
}

/** "Got the vet on Monday" and "booked it for Monday" look ahead all the same. */
function opensInThePast(text: string): boolean {
  const [first, second] = tag(text)
  const verb = first?.tags.has('Pronoun') ? second : first
  return verb?.tags.has('PastTense') === true && !/^got$|^booked$/.test(verb.text) && !AHEAD.test(plain(text))
}

function isAboutThePast(gist: Gist): boolean {
  const verbs = tag(gist.text).filter(({ tags }) => tags.has('Verb'))
  const isPastTense = verbs.length > 0 && verbs.every(({ tags }) => tags.has('PastTense'))
  return opensInThePast(gist.text) || chanceOfSort(gist, 'event', 'completion') > (isPastTense ? 0.2 : 0.6)
}

/** "Next Friday" is ahead whichever way it is read. */
function isPlainlyAhead(text: string, period: Period | undefined, at: number): boolean {
  return (
    period !== undefined &&
    period.start > at &&
    findPeriods(text, at, 'past').some(({ start }) => start === period.start)
  )
}

function isBound(text: string, at: number): boolean {
  const periods = findPeriods(text, at, 'future')
  return periods.length === 1 && BOUND.test(plain(text).slice(0, periods[0]?.index))
}

function timeOf(text: string): { minutes?: number } {
  const time = findTime(text)
  return time ? { minutes: time.minutes } : {}
}

/** A time with no day is the next time that the clock shows it. */
function nextAt(text: string, at: number): Timing {
  const schedule = timeOf(text)
  const now = new Date(at)
  const isPast = (schedule.minutes ?? 0) < now.getHours() * 60 + now.getMinutes()
  return { period: calendarPeriod('day', at, Number(isPast)), schedule }
}

function bare(period: Period | undefined): Period | undefined {
  return period && { start: period.start, end: period.end }
}
