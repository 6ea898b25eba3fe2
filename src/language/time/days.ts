import type { Period } from '#shared/period.ts'
import { pattern } from '../pattern.ts'
import { calendarPeriod } from '../periods.ts'
import {
  COUNT,
  countOf,
  type Form,
  MONTH,
  monthOf,
  nearest,
  ORDINALS,
  type Reading,
  stepOf,
  WEEKDAY,
  weekdayAt,
  weekdayOf,
  YEAR,
} from './form.ts'

const TOMORROW = '(?:tom+or+ow?|tomoz|tomo|tmrw?|tmw|tmoro|2moro|2morrow)'
const TODAY = '(?:today|tdy|2day|tonight|tonite|this (?:morning|afternoon|arvo|evening|eve|lunchtime))'
const WEEK = '(?:week|wk)'
const WHICH = '(?:last|this coming|this|coming|next|nxt)'
const NTH = '(?:st|nd|rd|th)'
/** Not a part of an amount, a code or a time of day. */
const DAY = String.raw`(?<![\d.:/£$€])(?<day>[0-3]?\d)`
const ENDS = String.raw`\b(?![.:/]\d| ?[ap]m\b|%)`
const ON_WEEKDAY = `(?:${WEEKDAY},? (?:the )?)?`
const IN_YEAR = String.raw`(?:,? (?<year>${YEAR})\b)?`
/** "The 3rd floor" is no date, so a bare ordinal ends its phrase or comes before a time or a joining word. */
const NO_NOUN_AFTER = String.raw`(?= ?(?:$|[,.;:!?)&@-]|\d|(?:at|in|for|to|and|or|from|with|by|so|but|is|i|we|now|instead|same|then|this|next|until|till?|around|about|after|before|please|btw|not|half|morning|afternoon|evening)\b))`
/** "Sat", "sun" and "wed" are words too. */
const SURE_WEEKDAY = String.raw`(?:(?!(?:sat|sun|wed)\b)${WEEKDAY}|(?<=\b(?:on|by|for|to|until|till?|from|since|every|due|and|about|now) )${WEEKDAY}|(?<!\b(?:the|i|we|he|she|they) )${WEEKDAY}(?= ?(?:$|[,?@]|\d|at (?:\d|noon|half)|morning|afternoon|evening|night|[ap]m\b)))`
/** As it is dictated. */
const DAY_IN_WORDS = `(?<day>(?:twenty|thirty)[ -](?:${ORDINALS.slice(0, 9).join('|')})|thirtieth|${ORDINALS.join('|')})`
const FEASTS: [name: string, month: number, day: number][] = [
  ['(?:christmas|xmas) eve', 11, 24],
  ['(?:christmas|xmas) day|(?<=(?:until|till?|to|on|by|before|after|since) )(?:christmas|xmas)', 11, 25],
  ['boxing day', 11, 26],
  ["new year'?s eve|nye", 11, 31],
  ["new year'?s day", 0, 1],
  ["valentine'?s day|(?<=(?:until|till?|on|by|before) )valentine'?s", 1, 14],
  ["(?<=(?:until|till?|to|on|by|before|after|since) )hallowe'?en(?! [a-z])", 9, 31],
  ['bonfire night', 10, 5],
]

/** The ways to name one day. */
export const DAYS: Form[] = [
  [pattern`\b${TODAY}\b`, ({ at }) => dayFrom(at, 0)],
  [pattern`\b(?!tomos)${TOMORROW}s?\b`, ({ at }) => dayFrom(at, 1)],
  [/\b(?:yesterday|yday|last night)\b/, ({ at }) => dayFrom(at, -1)],
  [pattern`\b(?:the )?day after ${TOMORROW}\b`, ({ at }) => dayFrom(at, 2)],
  [/\b(?:the )?day before (?:yesterday|yday)\b/, ({ at }) => dayFrom(at, -2)],
  [pattern`\b(?<weekday>${SURE_WEEKDAY})\b`, bareWeekday],
  [pattern`\b(?<which>${WHICH}) (?<weekday>${WEEKDAY})\b`, whichWeekday],
  [pattern`\b(?<weekday>${WEEKDAY}),? (?:of )?(?<which>${WHICH}) ${WEEK}\b`, weekdayOfWeek],
  [pattern`\b(?<which>${WHICH}) ${WEEK},? (?:on )?(?<weekday>${WEEKDAY})\b`, weekdayOfWeek],
  [pattern`\b(?<weekday>${WEEKDAY}) (?:after next|week)\b`, weeksFrom],
  [
    pattern`\b(?:in )?(?:(?<count>${COUNT}) )?(?<unit>${WEEK}|fortnight)s? (?:on |from )?(?:(?<weekday>${WEEKDAY})|(?<tomorrow>${TOMORROW})|today)\b(?<=(?:on|from) \w+|today|${TOMORROW})`,
    weeksFrom,
  ],
  [pattern`\bin (?<count>${COUNT}) ?(?<unit>day|${WEEK}|fortnight|month|year)s?\b(?:'? time)?`, ahead],
  [pattern`\b(?<count>${COUNT}) (?<unit>day|${WEEK}|fortnight|month|year)s? from (?:now|today)\b`, ahead],
  [pattern`\b${ON_WEEKDAY}${DAY}${NTH}?(?: of |[ -])?(?<month>${MONTH})\b${IN_YEAR}`, dated],
  [pattern`\b${ON_WEEKDAY}(?<month>${MONTH})\.? (?:the )?${DAY}${NTH}?${ENDS}${IN_YEAR}`, dated],
  [pattern`\b(?<year>${YEAR})-(?<month>\d\d)-(?<day>\d\d)\b`, dated],
  [
    pattern`\b${ON_WEEKDAY}(?<![\d./-])(?<a>\d\d?)(?<mark>[./-])(?<b>\d\d?)\k<mark>(?<year>${YEAR}|\d\d)${ENDS}`,
    inFigures,
  ],
  [pattern`\b${ON_WEEKDAY}(?<![\d./])(?!24/7|[123]/[234] (?!at\b)[a-z])(?<a>\d\d?)/(?<b>\d\d?)${ENDS}`, inFigures],
  [pattern`\b(?:(?:this|next) )?${WEEKDAY},? (?:the )?${DAY}${NTH}\b`, dayOfMonth],
  [pattern`\b(?:(?<=\bon )the ${DAY}${NTH}\b(?! floor| of (?:each|every)))`, dayOfMonth],
  [pattern`\b(?:the )?${DAY}${NTH}\b${NO_NOUN_AFTER}`, dayOfMonth],
  [pattern`\b(?:the )?${DAY}${NTH} (?:of )?(?<which>${WHICH}) month\b`, dayOfMonth],
  [pattern`\b${ON_WEEKDAY}(?:the )?${DAY_IN_WORDS} of (?<month>${MONTH})\b${IN_YEAR}`, spelled(dated)],
  [pattern`\b${ON_WEEKDAY}(?<month>${MONTH}) (?:the )?${DAY_IN_WORDS}\b${NO_NOUN_AFTER}`, spelled(dated)],
  [pattern`\b${WEEKDAY},? the ${DAY_IN_WORDS}\b`, spelled(dayOfMonth)],
  [pattern`(?<=\b(?:on|to|for|by|until|till?|now|due) )the ${DAY_IN_WORDS}\b${NO_NOUN_AFTER}`, spelled(dayOfMonth)],
  // Little but days is counted as far as the thirteenth.
  [pattern`\bthe (?!(?:${ORDINALS.slice(0, 12).join('|')})\b)${DAY_IN_WORDS}\b${NO_NOUN_AFTER}`, spelled(dayOfMonth)],
  ...FEASTS.map(([name, month, day]): Form => [pattern`\b(?:${name})\b`, (reading) => yearly(reading, month, day)]),
]

function spelled(resolve: Form[1]): Form[1] {
  const values: Record<string, number> = { twenty: 20, thirty: 30, thirtieth: 30 }
  return (reading) => {
    const words = reading.groups.day?.split(/[ -]/) ?? []
    const day = words.reduce((sum, word) => sum + (values[word] ?? ORDINALS.indexOf(word) + 1), 0)
    return resolve({ ...reading, groups: { ...reading.groups, day: String(day) } })
  }
}

function dayFrom(at: number, days: number): Period {
  return calendarPeriod('day', at, days)
}

function dayOn(year: number, month: number, day: number): Period | undefined {
  const date = new Date(year, month, day)
  return date.getDate() === day ? dayFrom(date.getTime(), 0) : undefined
}

/** Today would have been called "today", so its own weekday is a week away. */
function bareWeekday({ groups, at, direction }: Reading): Period {
  const gap = weekdayOf(groups.weekday) - weekdayAt(at)
  return dayFrom(at, direction === 'future' ? (gap + 7) % 7 || 7 : -((7 - gap) % 7 || 7))
}

function weekdayOfWeek({ groups, at }: Reading): Period {
  const day = dayFrom(calendarPeriod('week', at, stepOf(groups.which)).start, weekdayOf(groups.weekday))
  return groups.which?.endsWith('coming') && day.end <= at ? dayFrom(day.start, 7) : day
}

/** "Next Tuesday" is the one in next week, and "last Tuesday" the latest. */
function whichWeekday(reading: Reading): Period {
  const { groups, at, direction } = reading
  if (groups.which === 'last') return bareWeekday({ ...reading, direction: 'past' })
  const day = weekdayOfWeek(reading)
  return direction === 'future' && day.end <= at ? dayFrom(day.start, 7) : day
}

function weeksFrom(reading: Reading): Period {
  const { count, unit, weekday, tomorrow } = reading.groups
  const from = weekday ? bareWeekday({ ...reading, direction: 'future' }) : dayFrom(reading.at, tomorrow ? 1 : 0)
  return dayFrom(from.start, countOf(count) * (unit === 'fortnight' ? 14 : 7))
}

function ahead({ groups: { count, unit }, at }: Reading): Period | undefined {
  const months = unit === 'year' ? 12 : Number(unit === 'month')
  if (months === 0) return dayFrom(at, countOf(count) * (unit === 'day' ? 1 : unit === 'fortnight' ? 14 : 7))
  const { start, end } = calendarPeriod('month', at, months * countOf(count))
  return dayFrom(Math.min(dayFrom(start, new Date(at).getDate() - 1).start, end - 1), 0)
}

function yearly(reading: Reading, month: number, day: number): Period | undefined {
  return nearest(reading, (offset) => dayOn(new Date(reading.at).getFullYear() + offset, month, day))
}

function dated(reading: Reading): Period | undefined {
  const { day, month = '', year } = reading.groups
  const index = /\d/.test(month) ? Number(month) - 1 : monthOf(month)
  if (index < 0 || index > 11) return undefined
  return year ? dayOn(Number(year.padStart(4, '20')), index, Number(day)) : yearly(reading, index, Number(day))
}

/** The day comes first unless the device's region puts the month first, or only the other order is a date. */
function inFigures(reading: Reading): Period | undefined {
  const { a, b, year } = reading.groups
  const monthFirst = new Intl.DateTimeFormat().formatToParts(0)[0]?.type === 'month'
  const [month, day] = monthFirst ? [a, b] : [b, a]
  return (
    dated({ ...reading, groups: { day, month, year } }) ??
    dated({ ...reading, groups: { day: month, month: day, year } })
  )
}

function dayOfMonth(reading: Reading): Period | undefined {
  const { day, which } = reading.groups
  const now = new Date(reading.at)
  const inMonth = (offset: number): Period | undefined => dayOn(now.getFullYear(), now.getMonth() + offset, Number(day))
  return which ? inMonth(stepOf(which)) : nearest(reading, inMonth)
}
