import { MONTH, monthOf, WEEKDAY, weekdayOf, YEAR } from '#language/time/form.ts'

/** A date as it is written, with only the parts that it gives. */
export interface WrittenDate {
  text: string
  index: number
  parts: { weekday?: number; day?: number; month?: number; year?: number }
}

const DAY = String.raw`[0-3]?\d(?:st|nd|rd|th)?`
const ON_WEEKDAY = `(?:(?<weekday>${WEEKDAY}),? (?:the )?)?`
const IN_YEAR = `(?:,? (?<year>${YEAR}))?`
/** The fullest first. Alone, "may" and "sat" are words, so a month or a weekday that stands alone is spelled out. */
const FORMS = [
  `${ON_WEEKDAY}(?<day>${DAY})(?: of | |-)(?<month>${MONTH})${IN_YEAR}`,
  String.raw`${ON_WEEKDAY}(?<month>${MONTH})\.? (?:the )?(?<day>${DAY})${IN_YEAR}`,
  String.raw`(?<year>${YEAR})-(?<month>\d\d)-(?<day>\d\d)(?:T[\d:.]+Z?)?`,
  String.raw`(?<day>\d\d?)[./-](?<month>\d\d?)[./-](?<year>${YEAR}|\d\d)(?<figures>)`,
  `(?<month>${MONTH}),? (?<year>${YEAR})`,
  String.raw`${ON_WEEKDAY}(?<day>[0-3]?\d(?:st|nd|rd|th))`,
  `(?<weekday>${WEEKDAY})(?<=day)s?`,
  String.raw`(?<month>${MONTH})(?<=\w{4}|(?:in|of|from|by|until|since|for|this|next|last) \w{3})(?<!this may(?= \w))`,
].map((form) => new RegExp(String.raw`(?<![\p{L}\d£$€.,/-])${form}(?![\p{L}\d])`, 'giu'))

/** A date in figures comes twice, since either its day or its month may be first. */
export function datesIn(text: string): WrittenDate[] {
  const found: WrittenDate[] = []
  for (const { 0: written, index, groups = {} } of FORMS.flatMap((form) => [...text.matchAll(form)])) {
    if (found.some((other) => index < other.index + other.text.length && other.index < index + written.length)) continue
    const { weekday, day, month, year, figures } = groups
    const parts = {
      weekday: weekday ? weekdayOf(weekday.toLowerCase()) : undefined,
      day: day ? Number.parseInt(day, 10) : undefined,
      month: month ? Number(month) || monthOf(month.toLowerCase()) + 1 : undefined,
      year: year ? Number(year) % 100 : undefined,
    }
    found.push({ text: written, index, parts })
    if (figures !== undefined)
      found.push({ text: written, index, parts: { ...parts, day: parts.month, month: parts.day } })
  }
  return found
}

/** The date itself if a source gives all of it, or the source's spelling where only a year or a weekday was added. */
export function sourcedDate({ text, parts }: WrittenDate, known: WrittenDate[]): string | undefined {
  const agrees = (keys: (keyof typeof parts)[]): WrittenDate | undefined =>
    known.find((other) => keys.every((key) => parts[key] === undefined || parts[key] === other.parts[key]))
  if (agrees(['weekday', 'day', 'month', 'year'])) return text
  return parts.month === undefined ? undefined : agrees(['day', 'month'])?.text
}
