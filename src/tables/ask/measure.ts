import { unitNamed } from '#language/units.ts'
import type { Filter } from '#shared/table-plan.ts'
import { extentOf, isFlow, valueAt, withRole } from '../columns.ts'
import { filterRows } from '../run/filter-rows.ts'
import type { Column, Table } from '../types.ts'
import type { Flow } from './classifiers.ts'
import type { ColumnLink, Links } from './links.ts'
import { isListed, isNegated } from './negation.ts'
import { comparedColumn } from './number-filters.ts'

export interface Measured {
  column?: Column
  /** `named` by its heading, `implied` by the kind of thing that is asked for, or `guessed` among several. */
  how: 'named' | 'implied' | 'guessed'
}

/** Headings that are also words of any question about figures. */
const GENERIC = /^(?:amount|total|value|sum|balance|paid|due|cost)\b/i

/** The columns of figures that the question names, the likeliest measure first. */
export function namedFigures(links: Links): ColumnLink[] {
  const compared = links.bounds.map((bound) => comparedColumn(links, bound))
  const rank = ({ column, strength, isWeak, from }: ColumnLink): number =>
    strength -
    Number(column.role !== 'rate' && /^(?:per|each)$/.test(links.words[from - 1]?.text ?? '')) -
    Number(isWeak) * (GENERIC.test(column.name) ? 1 : 0.4) -
    Number(compared.includes(column)) * 0.7 -
    Number(column.role === 'rate') * 0.05 +
    Number(/total/i.test(column.name)) * 0.02
  return links.columns.filter(({ column }) => column.kind === 'number').sort((a, b) => rank(b) - rank(a))
}

/** The column of figures that a question is about. `nearness` says how near each heading is to it in meaning. */
export function measureFor(
  links: Links,
  flow: Flow,
  filters: Filter[],
  nearness: (column: Column) => number,
): Measured {
  const { table } = links
  const figures = namedFigures(links)
  // "Not counting tips" names the column that is not wanted.
  const named = figures.find((link) => !isLeftOut(links, link))
  const implied = impliedBy(flow, table, filters)
  const taxed = figures[0] && withOrWithoutTax(links, figures[0])
  if (taxed) return { column: taxed, how: 'named' }
  if (named && !(implied && yields(links, named, implied, flow, filters)))
    return { column: sideOf(named.column, table, filters), how: 'named' }
  return implied ? { column: implied, how: 'implied' } : guessed(table, filters, nearness)
}

function isLeftOut(links: Links, link: ColumnLink): boolean {
  const isCompared = links.bounds.some((bound) => comparedColumn(links, bound) === link.column)
  return !link.isWeak && !isCompared && !link.column.role?.match(/paid|owed/) && isNegated(links, link)
}

/** "Ex VAT" and "including tax" name the tax, and mean the net or the gross. */
function withOrWithoutTax({ table, words }: Links, { column, from }: ColumnLink): Column | undefined {
  const before = /^(?:vat|tax|gst)\b/i.test(column.name) ? (words[from - 1]?.text ?? '') : ''
  const form = /^(?:ex|excl\w*|without|before)$/.test(before)
    ? /^(?:net|sub ?total)/i
    : /^(?:inc|incl\w*|with)$/.test(before)
      ? /^(?:gross|total)/i
      : undefined
  return table.columns.find(({ name, isMoney }) => isMoney && form?.test(name))
}

/** "Paid" is half of "Paid in" and of "Paid out", and says less than the way in which the question is put. */
function yields(links: Links, named: ColumnLink, implied: Column, flow: Flow, filters: Filter[]): boolean {
  const { column, strength } = named
  if (column.role === 'rate' && links.words[named.from - 1]?.text === 'per') return false
  if (
    ((flow === 'net' || flow === 'owed') && implied.role === flow) ||
    (flow === 'money' && column.role === 'quantity')
  )
    return true
  if (!implied.isMoney !== !column.isMoney && links.bounds.some((bound) => comparedColumn(links, bound) === column))
    return true
  // "Rent received" is not the column "Rent due".
  if (strength < 1 && column.role === 'amount' && implied.role === 'paid' && flow !== 'money' && flow !== 'out')
    return true
  return isVague(named) && (flow !== 'money' || strength < 1 || (filters.length > 0 && isFlow(implied)))
}

function guessed(table: Table, filters: Filter[], nearness: (column: Column) => number): Measured {
  const figures = table.columns.filter(
    ({ kind, derived, role }) => kind === 'number' && role !== 'balance' && !(derived && role),
  )
  const usual = usualMoney(table, filters)
  const rank = (column: Column): number => nearness(column) + Number(column.role === 'quantity') * 0.08
  const [nearest] = figures.toSorted((a, b) => rank(b) - rank(a))
  const column = usual && (!nearest || nearest.isMoney || nearness(nearest) < nearness(usual) + 0.12) ? usual : nearest
  return {
    column,
    how: figures.length > 1 && !(usual && figures.every(({ isMoney }) => isMoney)) ? 'guessed' : 'implied',
  }
}

function isVague({ isWeak, strength, column }: ColumnLink): boolean {
  const isOwnKind = strength === 1 && !GENERIC.test(column.name)
  return (isWeak && !isOwnKind) || (strength < 0.4 && Boolean(column.isMoney))
}

function impliedBy(flow: Flow, table: Table, filters: Filter[]): Column | undefined {
  const { columns } = table
  const money = columns.filter(({ isMoney }) => isMoney)
  if (flow === 'other') return undefined
  if (flow === 'length' || flow === 'time')
    return extentColumn(table, flow) ?? extentColumn(table, flow === 'time' ? 'length' : 'time')
  if (flow === 'mass') return extentColumn(table, flow)
  if (flow === 'balance') return withRole(columns, 'balance', 'owed')
  const own = flow === 'money' ? undefined : flow === 'settled' ? withRole(money, 'paid', 'in') : withRole(money, flow)
  const paid = flow === 'in' || flow === 'out' ? withRole(money, 'paid') : undefined
  return own ? sideOf(own, table, filters) : (paid ?? usualMoney(table, filters))
}

const EXTENT_NAMES = {
  length: /^(?:distance|mileage)\b/i,
  time: /^(?:nights|days|duration)\b/i,
  mass: /^(?:weight|wt)\b/i,
}

/** The column that "how far", "how long" or "how heavy" asks for. */
export function extentColumn({ columns }: Table, dimension: keyof typeof EXTENT_NAMES): Column | undefined {
  const named = columns.find(({ kind, name }) => kind === 'number' && EXTENT_NAMES[dimension].test(name))
  return columns.find(({ unit }) => unitNamed(unit ?? '')?.dimension === dimension) ?? named
}

/** Whether a column of figures is named as what to measure, and not only to pick rows, as in "just class 5". */
export function namesMeasure(links: Links): boolean {
  return namedFigures(links).some(
    ({ column }) => !links.bounds.some((bound) => comparedColumn(links, bound) === column),
  )
}

/** What "how much" means where nothing says which column. */
function usualMoney(table: Table, filters: Filter[]): Column | undefined {
  const money = table.columns.filter(({ isMoney }) => isMoney)
  const [outward, inward] = [withRole(money, 'out'), withRole(money, 'in')]
  if (outward && inward) {
    const rows = filterRows(table, filters)
    return filled(inward, rows) > filled(outward, rows) ? inward : outward
  }
  const amounts = money.filter(({ role }) => role === 'amount')
  const rank = ({ name, derived }: Column): number =>
    Number(/total|gross|actual/i.test(name) || Boolean(derived)) * 2 +
    Number(/amount|value|pay\b|cost/i.test(name)) -
    Number(/^(?:vat|tax|tips?|fees?)\b|budget|estimate/i.test(name))
  return (
    // The whole is larger than its parts.
    amounts.toSorted((a, b) => rank(b) - rank(a) || extentOf(b)[1] - extentOf(a)[1])[0] ??
    withRole(money, 'out', 'in', 'paid', 'owed', 'rate') ??
    money.find(({ role }) => role !== 'balance')
  )
}

const filled = (column: Column, rows: number[]): number => rows.filter((row) => valueAt(column, row)).length

/** Who is named decides the side where they are only ever on one: an employer is never paid. */
export function sideOf(column: Column, table: Table, filters: Filter[]): Column {
  const other = isFlow(column) ? withRole(table.columns, column.role === 'in' ? 'out' : 'in') : undefined
  const named = filters.filter(({ kind, not }) => kind === 'text' && !not)
  if (!other || named.length === 0) return column
  const rows = filterRows(table, named)
  return filled(column, rows) === 0 && filled(other, rows) > 0 ? other : column
}

/** The column that "over budget" or "below the minimum" holds against the one that it names. */
export function likeColumn({ table }: Links, other: Column): Column | undefined {
  const alike = table.columns.filter(
    (column) =>
      column !== other &&
      column.kind === 'number' &&
      !column.derived &&
      !column.isMoney === !other.isMoney &&
      column.unit === other.unit,
  )
  return withRole(alike, 'quantity', 'out', 'amount', 'paid') ?? alike[0]
}

/** The columns that are listed with the measure, as in "tax and pension". */
export function addedColumns(links: Links, measure: Column): string[] {
  const named = namedFigures(links).filter(
    ({ column, strength }) => strength === 1 && !isFlow(column) && column.unit === measure.unit,
  )
  const own = named.find(({ column }) => column === measure)
  const others = named.filter(
    (link) =>
      own &&
      link.column !== measure &&
      named.some((other) => isListed(links, other, link) || isListed(links, link, other)),
  )
  return [...new Set(others.map(({ column }) => column.name))]
}
