import type { Element } from 'domhandler'
import { currencyNamed } from '#language/currencies.ts'
import { type CellValue, currencyIn, duration, measured, percentage } from './xlsx-values.ts'
import { attribute } from './xml.ts'

const PERIOD = /^(-)?P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/

/** A cell's own value. What it shows is rounded, and in its writer's order of dates and decimal mark. */
export function cellValue(cell: Element, shown: string): CellValue {
  const type = attribute(cell, 'value-type')
  const value = Number(attribute(cell, 'value'))
  if (type === 'date') return { text: dateOf(attribute(cell, 'date-value') ?? '', shown) }
  if (type === 'time') return { text: timeOf(attribute(cell, 'time-value') ?? '', shown) ?? shown }
  if (type === 'boolean') return { text: attribute(cell, 'boolean-value')?.toUpperCase() ?? shown }
  if (!Number.isFinite(value) || attribute(cell, 'calcext:value-type') === 'error') return { text: shown }
  if (type === 'percentage') return { text: percentage(value) }
  return type === 'float' || type === 'currency' ? figureOf(value, shown, attribute(cell, 'currency')) : { text: shown }
}

function dateOf(value: string, shown: string): string {
  const [, date, time = ''] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d))?/.exec(value) ?? []
  if (!date) return shown
  if (/^\p{L}+\.?$/u.test(shown)) return `${date} (${shown})`
  return time && (!shown || /\d:\d\d/.test(shown)) ? `${date} ${time.replace(/:00$/, '')}` : date
}

function timeOf(value: string, shown: string): string | undefined {
  const [period, minus, days = 0, hours = 0, minutes = 0, seconds = 0] = PERIOD.exec(value) ?? []
  const length = Number(days) + (Number(hours) + (Number(minutes) + Number(seconds) / 60) / 60) / 24
  return period && duration(minus ? -length : length, /:\d\d:\d/.test(shown))
}

function figureOf(value: number, shown: string, code = ''): CellValue {
  const [, before = '', figure = '', after = ''] = /^(\D*)(\d(?:.*\d)?)(\D*)$/s.exec(shown) ?? []
  const digits = figure.replace(/\D/g, '')
  // A word in a number's place, a postcode with its zeros, or a telephone number with its dashes.
  if ((!figure && /\p{L}/u.test(shown)) || (Number(digits) === value && /^0\d|\d-\d/.test(figure)))
    return { text: shown }
  const isInThousands = digits.length < Math.abs(value).toFixed().length
  const words = isInThousands ? [before, after].map(currencyIn) : [before, after]
  // "kr" and "$" are the signs of several currencies, and the code says which.
  const isNamed = !code || words.some((word) => currencyNamed(currencyIn(word)) === code)
  return measured(value, isNamed ? words : [code])
}
