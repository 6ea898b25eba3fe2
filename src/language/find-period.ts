import type { Period } from '#shared/period.ts'
import { everywhere } from './pattern.ts'
import { calendarPeriod } from './periods.ts'
import { plain } from './plain.ts'
import { DAYS } from './time/days.ts'
import type { Direction, Form } from './time/form.ts'
import { STRETCHES } from './time/stretches.ts'

export type { Direction }

/** A stretch of time, with the words that name it, in plain form. */
export interface NamedPeriod extends Period {
  words: string
}

/** `index` is the place of its words in the plain text. */
export interface PlacedPeriod extends NamedPeriod {
  index: number
}

const FORMS = [...DAYS, ...STRETCHES].map(([form, resolve]): Form => [everywhere(form), resolve])
const RANGE_JOINT = /^ ?(?:-|–|to|until|till?|through(?: to)?|thru|up to) ?(?:the )?$/
const LIST_JOINT = /^(?:,? (?:and|&|\+)|,) (?:the )?$/
/** "21 days before 12 December" is a sum, and names only its date. */
const LEAD =
  /(?<!(?:day|week|month|year)s? )\b(?:in|during|between|from|since|before|after|until|till?|up to) (?:the )?$/
/** A stretch that is moved to another year may gain or lose an hour of summer time. */
const SLACK_MS = 3600 * 1000
const LONGEST_TEXT = 4000

/** Every day or stretch that a text names, in order, each read by itself. */
export function findPeriods(text: string, at: number, direction: Direction): PlacedPeriod[] {
  const said = plain(text.slice(0, LONGEST_TEXT))
  const all = FORMS.flatMap(([form, resolve]) =>
    [...said.matchAll(form)].flatMap(({ 0: words, index, groups = {} }) => {
      const period = resolve({ groups, at, direction })
      return { period, words: words.trim(), index: index + Number(words.startsWith(' ')) }
    }),
  )
  const taken: typeof all = []
  // The longest reading wins: "Tuesday next week" is neither "Tuesday" nor "next week", and "31 June" is not June.
  for (const one of all.sort((a, b) => b.words.length - a.words.length)) {
    const isFree = taken.every((other) => one.index >= endOf(other) || other.index >= endOf(one))
    if (isFree && (one.period || /^\d+\D+$/.test(one.words))) taken.push(one)
  }
  return taken
    .sort((a, b) => a.index - b.index)
    .flatMap(({ period, ...place }) => (period ? { ...period, ...place } : []))
}

/**
 * The time that a text names, as seen from `at`. `direction` decides which "March" or "Friday" is meant.
 * Looking back, "before March" starts at 0.
 */
export function findPeriod(text: string, at: number, direction: Direction): NamedPeriod | undefined {
  const said = plain(text.slice(0, LONGEST_TEXT))
  const [first, ...rest] = findPeriods(said, at, direction)
  if (!first) return undefined
  const lead = LEAD.exec(said.slice(0, first.index))?.[0] ?? ''
  const named = (period: Period, words: string): NamedPeriod => ({ start: period.start, end: period.end, words })
  const joined = rest.reduce((range, next) => join(range, next, said, lead, direction) ?? range, first)
  if (joined !== first) return named(joined, lead + joined.words)
  const words = lead + first.words
  const today = calendarPeriod('day', at)
  if (lead.startsWith('since')) {
    const start = findPeriods(words, at, 'past')[0]?.start ?? first.start
    return { start, end: Math.max(today.end, start), words }
  }
  if (direction === 'past' && lead.startsWith('before')) return { start: 0, end: first.start, words }
  if (direction === 'past' && /^(?:until|til|up to)/.test(lead)) return { start: 0, end: first.end, words }
  if (direction === 'past' && lead.startsWith('after') && first.end < today.end)
    return { start: first.end, end: today.end, words }
  return named(first, /^(?:in|during)/.test(lead) ? words : first.words)
}

function endOf({ index, words }: Pick<PlacedPeriod, 'index' | 'words'>): number {
  return index + words.length
}

/** One end of a range is read from the other, so that "November to February" spans the new year. */
function join(
  from: PlacedPeriod,
  to: PlacedPeriod,
  said: string,
  lead: string,
  direction: Direction,
): PlacedPeriod | undefined {
  const joint = said.slice(endOf(from), to.index)
  const isRange = RANGE_JOINT.test(joint) || (lead.startsWith('between') && LIST_JOINT.test(joint))
  if (!isRange && !LIST_JOINT.test(joint)) return undefined
  // In "Monday to Friday last week" the far end places the whole.
  const isPlaced = /\d{4}|year|day.* week/.test(to.words)
  const reread = (period: PlacedPeriod, seenFrom: number, towards: Direction): Period =>
    (/\b(?:last|this|next|today|tomorrow|yesterday|ago)\b/.test(period.words)
      ? undefined
      : findPeriods(`from ${period.words}`, seenFrom, towards)[0]) ?? period
  const backwards = isPlaced || (direction === 'past' && !/\d{4}|year/.test(from.words))
  const start = backwards && (isPlaced || from.start > to.start) ? reread(from, to.end - 1, 'past').start : from.start
  const reach = from.end + start - from.start
  const last = !backwards && (direction === 'past' || to.start < from.start) ? reread(to, from.start, 'future') : to
  // "March and April" is one stretch, and "March and June" is not.
  if (start >= last.end || (!isRange && Math.abs(reach - last.start) > SLACK_MS)) return undefined
  return { start, end: last.end, index: from.index, words: said.slice(from.index, endOf(to)) }
}
