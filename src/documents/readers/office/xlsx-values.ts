import { format, getFormatFromId, getFormatInfo, isValidFormat, type Token, tokenize } from 'numfmt'
import { currencyNamed } from '#language/currencies.ts'
import { unitNamed } from '#language/units.ts'
import { runsOf } from '../statistics.ts'

export interface CellValue {
  text: string
  /** Words beside the figure that would keep it out of sums. */
  unit?: string | undefined
}

type Formatter = (value: number) => CellValue

const DAYS_FROM_1900_TO_1904 = 1462
const LONGEST_IN_DAYS = 366
const DIGITS = new Set(['ZERO', 'HASH', 'QMARK', 'GENERAL'])
const WORDS = new Set(['STRING', 'ESCAPED', 'CHAR', 'CURRENCY', 'LOCALE', 'SPACE'])
/** A sheet has a few formats and up to millions of cells. */
const formatters = new Map<string, Formatter>()

/** The built-in formats for money show the currency of whoever opens the file, so they name none. */
export function builtInFormat(id: number): string {
  return id >= 0 && id < 82 ? getFormatFromId(id).replaceAll('$', '') : 'General'
}

/** A cell's number as its format means it: a date, a time, a percentage or an amount. Nothing is rounded away. */
export function formatCell(value: number, pattern: string, from1904 = false): CellValue {
  const key = `${from1904} ${pattern}`
  const formatter = formatters.get(key) ?? formatterFor(readable(pattern), from1904 ? DAYS_FROM_1900_TO_1904 : 0)
  formatters.set(key, formatter)
  return formatter(value)
}

/** Excel keeps 15 digits; the rest is the noise of binary fractions. */
function exact(value: number): string {
  return String(Number(value.toPrecision(15)))
}

export function percentage(value: number): string {
  return `${exact(value * 100)}%`
}

/** "36:30", or "0:04:12.5" where there are seconds. Where they are shown they stay, or "1:15" would pass for minutes. */
export function duration(days: number, showsSeconds: boolean): string {
  const noughts = showsSeconds ? /\.?0{1,3}$/ : /(?::00)?\.000$|0+$/
  return (days < 0 ? '-' : '') + format('[h]:mm:ss.000', Math.abs(days)).replace(noughts, '')
}

/** A date's month is named where the sheet shows only that, and so is its weekday. `iso` has the full date. */
function namedDate(iso: string, shown: 'month' | 'weekday'): string {
  const name = (options: Intl.DateTimeFormatOptions): string =>
    new Date(iso.slice(0, 10)).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' })
  if (shown === 'weekday') return `${iso} (${name({ weekday: 'long' })})`
  return iso.endsWith('-01') ? name({ month: 'long', year: 'numeric' }) : `${iso} (${name({ month: 'long' })})`
}

/** A figure with the words that the sheet sets before and after it. */
export function measured(value: number, words: string[]): CellValue {
  const texts = words.map((text) => text.replace(/^[-−()\s]+|[-−()\s]+$/g, '')).filter(Boolean)
  const known = texts.find((text) => currencyNamed(text) || unitNamed(text) || /^\p{Sc}$/u.test(text))
  const unit = texts.filter((text) => text !== known && /[\p{L}\p{Sc}°]/u.test(text)).join(' ') || undefined
  if (known && /\p{Sc}$/u.test(known)) return { text: `${value < 0 ? '-' : ''}${known}${exact(Math.abs(value))}`, unit }
  return { text: known ? `${exact(value)}${known === '%' ? '' : ' '}${known}` : exact(value), unit }
}

export function currencyIn(words: string): string {
  return /[A-Z]{3}|[A-Z]{0,2}\p{Sc}/u.exec(words)?.[0] ?? ''
}

/** Programs other than Excel write a currency's letters without quotation marks. */
function readable(pattern: string): string {
  const quoted = pattern.replace(/"[^"]*"|\[[^\]]*\]|(\p{L}{2,})/gu, (text, bare) => (bare ? `"${text}"` : text))
  return [pattern, quoted].find((candidate) => candidate && isValidFormat(candidate)) ?? 'General'
}

function formatterFor(pattern: string, epoch: number): Formatter {
  const [tokens = [], negative = []] = runsOf(tokenize(pattern), ({ type }) => type !== 'BREAK')
  const { isDate, isPercent, isText, scale } = getFormatInfo(pattern)
  if (tokens.some(({ type }) => type === 'DURATION')) return (value) => ({ text: duration(value, hasSeconds(tokens)) })
  if (isDate) return dateFormatter(tokens, epoch)
  if (isPercent) return (value) => ({ text: percentage(value) })
  const [start, end] = [tokens.findIndex(isDigit), tokens.findLastIndex(isDigit)]
  const isCode = start < 0 ? !isText : isCodeFormat(tokens.slice(start, end + 1))
  if (isCode) {
    return (value) => ({ text: (Number.isInteger(value) && format(pattern, value).trim()) || exact(value) })
  }
  // A format that ends its digits with a comma shows thousands, and its "k" or "M" is no unit.
  const measuresOf = (section: Token[]): string[] => wordsAround(section).map(scale === 1 ? String : currencyIn)
  const above = measuresOf(tokens)
  // Negative figures may have words of their own, as "DR" is to "CR".
  const below = /\p{L}/u.test(measuresOf(negative).join('')) ? measuresOf(negative) : above
  return (value) => measured(value, value < 0 ? below : above)
}

function wordsAround(section: Token[]): string[] {
  const [start, end] = [section.findIndex(isDigit), section.findLastIndex(isDigit)]
  return [section.slice(0, Math.max(0, start)), section.slice(end + 1)].map(wordsOf)
}

function hasSeconds(tokens: Token[]): boolean {
  return tokens.some(({ type, value }) => /^(?:DATETIME|DURATION)$/.test(type) && /s/i.test(value))
}

function isDigit({ type }: Token): boolean {
  return DIGITS.has(type)
}

/** A postcode keeps its leading zeros, and a telephone number its dashes. Spaces that part thousands make no code. */
function isCodeFormat(digits: Token[]): boolean {
  const shape = digits.map(({ value }) => value).join('')
  return (
    /^0{2,}$|^[0#]+[^.,/?eE]*-|^0{2,}(?:[^0#,?]+0+){2}|^0{2,}[ )]+0+$/.test(shape) &&
    !digits.some(({ type }) => type === 'EXP')
  )
}

/** A currency stands as `[$R$-416]`, in quotation marks, or bare. */
function wordsOf(tokens: Token[]): string {
  return tokens
    .filter(({ type }) => WORDS.has(type))
    .map(({ type, value }) => (type === 'LOCALE' ? value.replace(/-.*/, '') : value))
    .join('')
}

/** Dates are written year first, whatever the sheet shows, so that none can be read with day and month swapped. */
function dateFormatter(tokens: Token[], epoch: number): Formatter {
  const codes = tokens.flatMap(({ type, value }) => (type === 'DATETIME' ? value.toLowerCase() : []))
  const has = (code: RegExp): boolean => codes.some((other) => code.test(other))
  const hasTime = has(/^[hs]/)
  const hasDate = !hasTime || has(/^[ydeb]|^mmm/)
  // Days and then hours, as in `d "days" h:mm`, are a length of time and no date in 1900.
  const countsDays = /^dd? h/.test(codes.join(' '))
  const named = has(/^dd?$/) ? undefined : has(/^m/) ? 'month' : has(/^[da]{3}/) ? 'weekday' : undefined
  return (value) => {
    if (!hasDate) return { text: value < 0 || !has(/^h/) ? duration(value, has(/^s/)) : timeOf(value, has(/^s/)) }
    if (countsDays && value < LONGEST_IN_DAYS) return { text: duration(value, has(/^s/)) }
    const date = format('yyyy-mm-dd', value + epoch)
    if (!/^\d{4}-\d\d-(?!00)\d\d$/.test(date)) return { text: exact(value) }
    if (hasTime) return { text: `${date} ${timeOf(value, has(/^s/))}` }
    return { text: named ? namedDate(date, named) : date }
  }
}

function timeOf(value: number, showsSeconds: boolean): string {
  return format('hh:mm:ss', value).replace(showsSeconds ? /:00$/ : /:\d\d$/, '')
}
