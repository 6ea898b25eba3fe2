import { findPeriods } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { findTimes } from '#language/time/find-time.ts'
import { convert, unitNamed } from '#language/units.ts'
import type { Given, Operand } from './types.ts'

const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10 }
const FRACTION = new RegExp(
  String.raw`(?<!and )\b(?:(?:(a|one|two|three|four|five|seven)[ -])?(${Object.keys(PARTS).join('|')})s?|(\d)/(\d\d?))(?= (?:of|off)\b| an? (?:pint|pound|mile|stone|ounce|cup|inch|kilo|litre|gallon|acre))`,
  'g',
)
const PART_OF_UNIT = /(?<![\d/.] ?)([1-9]\d?)\/([248]|16|32) ?([a-z]+)/g
const YEAR_OF_DATE = /\b\d\d? \p{L}{3,9} (?:19|20)\d\d\b/gu
/** What a bare figure after one of these is in: "5 foot 9". */
const SMALLER: Record<string, string> = { ft: 'in', st: 'lb', lb: 'oz', hours: 'minutes' }

export function blank(text: string, spans: { start: number; end: number }[], mark = '_'): string {
  return spans.reduce((rest, { start, end }) => rest.slice(0, start) + mark.repeat(end - start) + rest.slice(end), text)
}

/** The figures of a plain text, in order. */
export function operandsIn(text: string): Operand[] {
  const fractions = Array.from(
    text.matchAll(FRACTION),
    ({ 0: all, 1: count = 'a', 2: part = '', 3: over, 4: under, index }): Operand => {
      const value = Number(over ?? figuresIn(count)[0]?.value ?? 1) / Number(under ?? PARTS[part])
      const [named = '', name = ''] = /^ (?:of )?an? ([a-z]+)/.exec(text.slice(index + all.length)) ?? []
      const unit = unitNamed(name)?.symbol
      return unit
        ? { value, unit, start: index, end: index + all.length + named.length }
        : { value, isFraction: true, start: index, end: index + all.length }
    },
  )
  for (const { 0: all, 1: over, 2: under, 3: name = '', index } of text.matchAll(PART_OF_UNIT)) {
    const [value, unit] = [Number(over) / Number(under), unitNamed(name)?.symbol]
    if (unit && name !== 'in' && value < 1) fractions.push({ value, unit, start: index, end: index + all.length })
  }
  const operands: Operand[] = []
  for (const { value, unit, currency, start, end } of figuresIn(blank(text, fractions))) {
    // "Quick one" and "each one" hold no figure.
    if (
      text.slice(start, end) === 'one' &&
      !/^ (?:plus|minus|times|divided|over)\b/.test(text.slice(end)) &&
      !/(?:plus|minus|add) $/.test(text.slice(0, start))
    )
      continue
    const [last, figure] = [operands.at(-1), { value, unit, currency, start, end }]
    const joined = last && /^(?: | and )?$/.test(text.slice(last.end, start)) ? inTwoUnits(last, figure) : undefined
    if (joined) operands.pop()
    operands.push(joined ?? figure)
  }
  return [...operands, ...fractions].sort((a, b) => a.start - b.start)
}

/** "11 stone 4", "1 hour 20 minutes" and "fourteen pounds twenty" are one figure each. */
function inTwoUnits(first: Operand, second: Operand): Operand | undefined {
  const small = SMALLER[first.unit ?? '']
  const isBare = !second.unit && !second.currency && second.start - first.end <= 1
  if (
    first.currency &&
    isBare &&
    second.value >= 20 &&
    second.value < 100 &&
    Number.isInteger(first.value) &&
    first.unit
  )
    return { ...first, unit: undefined, value: first.value + second.value / 100, end: second.end }
  const [from, to] = [unitNamed(small ?? ''), unitNamed(first.unit ?? '')]
  const rest = from && to && (isBare || second.unit === small) ? convert(second.value, from, to) : undefined
  return rest !== undefined && rest < 1
    ? { ...first, currency: undefined, value: first.value + rest, end: second.end }
    : undefined
}

/** The amount and the day that a note or an answer gives. Of several amounts, money comes before a bare number. */
export function givenIn(text: string, at: number, takes: 'first' | 'last' = 'first'): Given {
  const days = findPeriods(text, at, 'future')
  const timeWords = [...days, ...findTimes(text).filter(({ words }) => /[ap]m|:/.test(words))].map(({ words }) => words)
  const undated = timeWords.reduce((left, words) => left.replaceAll(words, ' '), text.toLowerCase())
  const rest = undated.replace(/\]\([^)]*\)/g, ']').replace(YEAR_OF_DATE, ' ')
  const figures = takes === 'first' ? operandsIn(rest) : operandsIn(rest).reverse()
  const found = figures.find(({ currency }) => currency) ?? figures.find(({ value }) => value !== 1) ?? figures[0]
  const day = days.find(({ start, end }) => end - start < 26 * 3600_000)?.start
  return {
    text: found ? rest.slice(Math.max(0, found.start - 30), found.end + 30) : text,
    day,
    figure: found && { value: found.value, unit: found.unit, currency: found.currency },
  }
}
