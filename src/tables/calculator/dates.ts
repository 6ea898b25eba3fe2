import { findPeriods, type PlacedPeriod } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { calendarPeriod } from '#language/periods.ts'
import { contentTerms } from '#language/terms.ts'
import type { Choose } from './kind.ts'
import { blank, operandsIn } from './operands.ts'
import type { Sources, Worked } from './types.ts'

interface Length {
  count: number
  unit: string
  start: number
  end: number
}

const DAY_MS = 86_400_000
const LENGTH = /^[ -]?(?<unit>(?:working|business|week) ?day|day|night|week|wk|fortnight|month|mth|year|yr)s?\b/
const BACKWARDS = /\b(?:before|ago|back|earlier|prior|minus|less|ahead of|subtract|off)\b/
const inFull = new Intl.DateTimeFormat('en-GB', { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' })
const dayOf = (at: number): number => calendarPeriod('day', at).start
const named = (day: number): string => inFull.format(day).replace(',', '')
const isWorking = (day: number): boolean => new Date(day).getDay() % 6 !== 0
const OF_CALENDAR = new Set(
  contentTerms(
    'many long date day week month year sleep working until till til between since before after ago fall left please',
  ),
)
const ASKS_LENGTH = /\b(?:days|weeks|months|years|sleeps|nights|long|old|far|countdown)\b/
const MOST_WORKING_DAYS = 10_000

/** Today's date, the days between two dates, a date some days from another, and the day of the week. */
export async function dated(text: string, sources: Sources, choose: Choose): Promise<Worked | undefined> {
  const worked = await ofDates(
    text.replace(/\bleft (?:in|of) (?:the|this) (year|month|week)\b/, 'until the end of the $1'),
    sources,
    choose,
  )
  const rest = findPeriods(text, sources.at, 'future').reduce((left, { words }) => left.replace(words, ' '), text)
  // "How many days did I work between March and May" is about more than the calendar.
  const isOfCalendar = contentTerms(blank(rest, figuresIn(rest), ' ')).every((term) => OF_CALENDAR.has(term))
  // "Dentist in 3 weeks" tells a date, and asks for none.
  if (
    !isOfCalendar &&
    !/\b(?:what|when|which|how|date|day|days|weeks (?:until|till?|to|since)|countdown)\b|\?/.test(text)
  )
    return undefined
  return worked && { ...worked, isPlain: worked.isPlain && isOfCalendar }
}

async function ofDates(text: string, sources: Sources, choose: Choose): Promise<Worked | undefined> {
  const lengths = lengthsIn(text)
  const rest = blank(text, lengths).replace(/\bnow\b(?<=(?:from|between|and|to|till?|until) now)/, 'today')
  const dates = findPeriods(rest, sources.at, /\b(?:since|ago|was|did|born)\b/.test(rest) ? 'past' : 'future')
  const spans = dates.map(({ index, words }) => ({ start: index, end: index + words.length }))
  if (operandsIn(blank(rest, spans)).length > 0) return undefined
  if (lengths.length > 0) return shifted(text, lengths, dates, sources)
  const masked = spans.reduceRight(
    (left, { start, end }) =>
      /^(?:today|2day)/.test(left.slice(start)) ? left : `${left.slice(0, start)}JUNE${left.slice(end)}`,
    rest,
  )
  const kind = await choose(masked, ['today', 'span', 'weekday', 'other'])
  if (kind === 'other') return undefined
  if (kind === 'span' || dates.length > 1) return ASKS_LENGTH.test(text) ? spanned(text, dates, sources) : undefined
  if (!/\b(?:day|date|month|year|today|weekend)/.test(text) || dates.some(({ start, end }) => end - start > 2 * DAY_MS))
    return undefined
  const day = dates[0]?.start ?? (kind === 'weekday' && /\bthat\b/.test(text) ? sources.last?.day : dayOf(sources.at))
  if (day === undefined) return undefined
  return {
    text: `${day === dayOf(sources.at) ? 'Today' : 'That'} is **${named(day)}**.`,
    result: { day },
    isPlain: dates.length > 0,
  }
}

function lengthsIn(text: string): Length[] {
  const ones = Array.from(text.matchAll(/\ban?(?= )/g), ({ index, 0: word }) => ({
    value: 1,
    start: index,
    digits: word.length,
  }))
  const figures = figuresIn(
    text.replace(/\b(?:day|week|wk|fortnight|month|mth|year|yr)s?\b/g, (word) => '_'.repeat(word.length)),
  )
  return [...ones, ...figures.map(({ value, start, end }) => ({ value, start, digits: end - start }))].flatMap(
    ({ value, start, digits }) => {
      const found = LENGTH.exec(text.slice(start + digits))
      return found ? { count: value, unit: found.groups?.unit ?? '', start, end: start + digits + found[0].length } : []
    },
  )
}

function shifted(text: string, lengths: Length[], dates: PlacedPeriod[], { at, last }: Sources): Worked | undefined {
  const pointsBack = /\b(?:after|before|from|to|on|off) (?:that|then|it)\b|\b(?:later|earlier)\b/.test(text)
  const from =
    dates[0]?.start ??
    (pointsBack
      ? last?.day
      : /\b(?:ago|date|day|when|time|in)\b/.test(blank(text, lengths)) &&
          !/how (?:many|much)|\b(?:of|over|for) (?:that|it)\b|\b(?:my|cost)\b/.test(text)
        ? dayOf(at)
        : undefined)
  if (from === undefined || dates.length > 1 || lengths.some(({ count }) => count > MOST_WORKING_DAYS)) return undefined
  const sign = BACKWARDS.test(text) ? -1 : 1
  const day = lengths.reduce((moved, { count, unit }) => shift(moved, sign * count, unit), from)
  const length = lengths.map(({ start, end }) => text.slice(start, end)).join(' and ')
  const note = lengths.some(({ unit }) => /.day/.test(unit))
    ? ' Weekends are skipped, and public holidays are not.'
    : ''
  return {
    text: `${length.replace(/^./, (first) => first.toUpperCase())} ${sign < 0 ? 'before' : 'after'} ${named(from)} is **${named(day)}**.${note}`,
    result: { day },
    isPlain: dates.length > 0,
  }
}

function shift(from: number, count: number, unit: string): number {
  if (/.day/.test(unit)) {
    let day = from
    for (let left = Math.abs(count); left > 0; left -= Number(isWorking(day)))
      day = calendarPeriod('day', day, Math.sign(count)).start
    return day
  }
  if (/^[dnwf]/.test(unit))
    return calendarPeriod('day', from, Math.round(count * ({ w: 7, f: 14 }[unit[0] ?? ''] ?? 1))).start
  // A month after 31 January is the last day of February.
  const { start, end } = calendarPeriod('month', from, Math.round(count * (unit.startsWith('y') ? 12 : 1)))
  return Math.min(calendarPeriod('day', start, new Date(from).getDate() - 1).start, dayOf(end - 1))
}

async function spanned(
  text: string,
  [first, second]: PlacedPeriod[],
  { at, last, noted }: Sources,
): Promise<Worked | undefined> {
  // "Christmas Day, the 25th" names one day twice.
  if (first && second && first.start !== second.start)
    return { ...between(text, pairOf(first, second, at)), isPlain: true }
  const isWhole = first && first.end - first.start > 2 * DAY_MS && /\bin $/.test(text.slice(0, first.index))
  if (first)
    return { ...between(text, isWhole ? [first.start, first.end] : [dayOf(at), first.start]), isPlain: !isWhole }
  const matter = /\b(?:until|till?|to|before|since) (?!go\b)(.+)/.exec(text)?.[1]?.replace(/\?$/, '')
  const day = matter === undefined || /^(?:that|then|it)\b/.test(matter) ? last?.day : (await noted(matter))?.day
  return day === undefined ? undefined : between(text, [dayOf(at), day])
}

const counted = (count: number, unit: string): string =>
  `${count.toLocaleString('en-GB')} ${unit}${count === 1 ? '' : 's'}`

function between(text: string, ends: number[]): Worked {
  const [from = 0, to = 0] = ends.toSorted((a, b) => a - b)
  const days = Math.round((to - from) / DAY_MS)
  const opening = `From ${named(from)} to ${named(to)} is`
  if (/\b(?:working|business|week) ?days\b/.test(text)) {
    const value = Array.from({ length: days }, (_, offset) => calendarPeriod('day', from, offset + 1).start).filter(
      isWorking,
    ).length
    return {
      text: `${opening} **${counted(value, 'working day')}**, not counting the first day or allowing for public holidays.`,
      result: { value, unit: 'days' },
    }
  }
  const unit = /\bhow old\b/.test(text) ? 'year' : /\b(week|month|year)s\b/.exec(text)?.[1]
  if (!unit) return { text: `${opening} **${counted(days, 'day')}**.`, result: { value: days, unit: 'days' } }
  let value = 0
  while (shift(from, value + 1, unit) <= to) value++
  const over = Math.round((to - shift(from, value, unit)) / DAY_MS)
  const whole = over > 0 ? `${counted(value, unit)} and ${counted(over, 'day')}` : counted(value, unit)
  const exact = unit === 'week' && over > 0 ? `, or ${(days / 7).toFixed(1)} weeks` : ''
  return { text: `${opening} **${whole}** (${counted(days, 'day')}${exact}).`, result: { value, unit: `${unit}s` } }
}

/** The first date is in this year unless it says otherwise, and the second is the next such day after it. */
function pairOf(first: PlacedPeriod, second: PlacedPeriod, at: number): number[] {
  const isFixed = ({ words }: PlacedPeriod): boolean =>
    /\d{4}|\d[./]\d+[./]\d/.test(words) || !/\d|christmas|xmas/.test(words)
  const reread = (date: PlacedPeriod, from: number, direction: 'past' | 'future'): number =>
    isFixed(date) ? date.start : (findPeriods(`to ${date.words}`, from, direction)[0]?.start ?? date.start)
  if (isFixed(second)) return [reread(first, second.start, 'past'), second.start]
  const start = /[a-z]{3}|\//.test(first.words)
    ? reread(first, calendarPeriod('year', at).start, 'future')
    : first.start
  return [start, reread(second, start, 'future')]
}
