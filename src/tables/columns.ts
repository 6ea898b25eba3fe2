import { describeQuantity, type Quantity } from '#language/numbers.ts'
import { describeDay } from '#language/periods.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { TablePart } from '#shared/table-plan.ts'
import type { Cells, Column, Role, Table } from './types.ts'

export function cellsOf(count: number, textAt: (row: number) => string): Cells {
  const places = new Map<string, number>()
  const codes = new Uint32Array(count)
  for (let row = 0; row < count; row++) {
    const text = textAt(row)
    const code = places.get(text) ?? places.size
    if (code === places.size) places.set(text, code)
    codes[row] = code
  }
  return { texts: [...places.keys()], codes }
}

export function textAt({ texts, codes }: Cells, row: number): string {
  return texts[codes[row] ?? -1] ?? ''
}

export function valueAt({ values }: Column, row: number): number {
  return values[row] ?? Number.NaN
}

export function currencyAt({ currency }: Column, row: number): string | undefined {
  return Array.isArray(currency) ? currency[row] || undefined : currency
}

export function quantityOf(column: Column, value: number, row: number): Quantity {
  const currency = currencyAt(column, row)
  return { value, ...(column.unit && { unit: column.unit }), ...(currency && { currency }) }
}

/** A cell as an answer gives it. */
export function shownAt(column: Column, row: number): string {
  const value = valueAt(column, row)
  if (Number.isNaN(value) || /^\d+:\d\d/.test(textAt(column, row))) return textAt(column, row)
  return column.kind === 'date' ? describeDay(value) : describeQuantity(quantityOf(column, value, row), column.isMoney)
}

export function columnNamed({ columns }: Table, name: string): Column {
  const column = columns.find((other) => other.name === name)
  if (!column) throw new AlcoveError('invalid-input', `The table has no column “${name}”.`)
  return column
}

/** The first column with the first of these roles that any has. */
export function withRole(columns: Column[], ...roles: Role[]): Column | undefined {
  return roles.flatMap((role) => columns.filter((column) => column.role === role))[0]
}

/** Money in or money out, where a row has a figure on one side only. */
export function isFlow({ role }: Column): boolean {
  return role === 'in' || role === 'out'
}

/** Whether the sum of its figures means something, as that of prices or balances does not. */
export function hasTotal({ role, isMoney, unit = '' }: Column): boolean {
  if (role === 'rate' || role === 'balance') return false
  return Boolean(isMoney) || role === 'quantity' || /^(?:hours|minutes|miles|km|kWh|litres)$/.test(unit)
}

export function dateColumn({ columns }: Pick<Table, 'columns'>): Column | undefined {
  return columns.find(({ kind }) => kind === 'date')
}

/** Nearly every row has its own text in it. */
export function isUnique({ kind, texts, codes }: Column): boolean {
  return kind === 'text' && texts.length > codes.length * 0.9
}

/** The column that says what or whom a row is about. */
export function labelColumn({ columns }: Table): Column | undefined {
  const texts = columns.filter(({ kind, derived }) => kind === 'text' && !derived)
  const named = [withRole(texts, 'who'), withRole(texts, 'what')].flatMap((column) => column ?? [])
  return (
    texts.find((column) => named.includes(column) && isUnique(column)) ??
    named[0] ??
    texts.find(({ role }) => role !== 'code') ??
    texts[0]
  )
}

/** The smallest and the largest of a column's values. */
export function extentOf({ values }: Column): [number, number] {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]
  for (const value of values) {
    if (value < least) least = value
    if (value > most) most = value
  }
  return [least, most]
}

export function captionOf({ sources }: Table): string {
  const files = [...new Set(sources.map(({ documentName }) => documentName))]
  const [first] = sources
  if (files.length > 2) return `${files[0]} and ${files.length - 1} more files`
  const sheet = sources.length === 1 && first?.name && !/^sheet ?\d*$/i.test(first.name) ? ` (${first.name})` : ''
  return files.join(' and ') + sheet
}

export function partsOf({ sources }: Table): TablePart[] {
  return sources.map(({ documentId, table }) => ({ documentId, table }))
}

/** A column's texts, those of the most rows first. */
export function commonestTexts({ texts, codes }: Cells): string[] {
  const counts = new Uint32Array(texts.length)
  for (const code of codes) counts[code] = (counts[code] ?? 0) + 1
  return [...texts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0)).map((place) => texts[place] ?? '')
}
