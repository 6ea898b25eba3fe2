import { currencyNamed } from '#language/currencies.ts'
import { isUnique, valueAt } from '../columns.ts'
import type { Column, Role } from '../types.ts'
import { isCodeHeading, roleOfHeading } from './headings.ts'

const MONEY_ROLES = new Set<Role | undefined>(['in', 'out', 'balance', 'owed', 'paid', 'amount', 'rate'])
const SAMPLE = 200

/** Gives each column its role, from its heading and its cells, and each amount its currency. */
export function withRoles(columns: Column[], meant: Map<string, Role>): Column[] {
  const roled = withGuesses(
    columns.map((column) =>
      column.kind === 'date'
        ? column
        : {
            ...column,
            role: column.kind === 'text' ? textRole(column) : (numberRole(column, columns) ?? meant.get(column.name)),
          },
    ),
  )
  const hasMoney = roled.some(
    (column) => column.currency || ((column.role === 'amount' || column.role === 'rate') && !isVague(column)),
  )
  const shared = [...new Set(roled.flatMap(({ currency }) => (typeof currency === 'string' ? currency : [])))]
  return roled.map((column, at) => {
    if (column.kind !== 'number' || column.unit) return column
    const hasPence = column.texts.slice(0, SAMPLE).some((text) => /[.,]\d\d(?!\d)/.test(text))
    const isMoney =
      Boolean(column.currency) ||
      (MONEY_ROLES.has(column.role) &&
        (hasPence || hasMoney || !isVague(column)) &&
        !/odometer|reading/i.test(column.name)) ||
      (hasMoney && !column.role && isInPence(column))
    const borrowed = isMoney ? (currencyBeside(roled, at) ?? (shared.length === 1 ? shared[0] : undefined)) : undefined
    return { ...column, isMoney, currency: column.currency ?? borrowed }
  })
}

function isInPence({ texts }: Column): boolean {
  const sample = texts.slice(0, SAMPLE).filter(Boolean)
  return sample.filter((text) => /[.,]\d\d(?!\d)/.test(text)).length > sample.length * 0.7
}

/** Some banks give no headings. Beside a date, figures with pence are then the amounts, and the most varied words say what for. */
function withGuesses(columns: Column[]): Column[] {
  const has = (...roles: Role[]): boolean => columns.some(({ role }) => role && roles.includes(role))
  const nameless = columns.filter(({ name, kind, role }) => kind === 'number' && !role && /^Column \d+$/.test(name))
  const figures =
    columns.some(({ kind }) => kind === 'date') && !has('amount', 'in', 'out') ? nameless.filter(isInPence) : []
  const texts = has('what', 'who') ? [] : columns.filter(({ kind, role }) => kind === 'text' && !role)
  const [varied] =
    figures.length > 0
      ? texts.sort((a, b) => b.texts.length - a.texts.length)
      : has('what')
        ? []
        : columns.filter((column) => !column.role && isUnique(column)).slice(0, 1)
  const isTwoSided = figures.length === 2 && figures.every(({ texts: cells }) => cells.includes(''))
  const roles = new Map<Column | undefined, Role>(
    isTwoSided
      ? [
          [figures[0], 'out'],
          [figures[1], 'in'],
        ]
      : [[figures[0], 'amount']],
  ).set(varied, 'what')
  return columns.map((column) => (roles.has(column) ? { ...column, role: roles.get(column) } : column))
}

/** "Total" or "Value" over whole numbers may be of anything. */
function isVague({ name }: Column): boolean {
  return (
    /total|value|sum|reading|odometer|rate|\bper\b|\b(?:in|out)$/i.test(name) &&
    !/money|paid|cost|price|pay|hourly|day rate/i.test(name)
  )
}

function numberRole(column: Column, columns: Column[]): Role | undefined {
  const role = roleOfHeading(column.name, 'number')
  if (column.unit) return role === 'balance' || role === 'rate' ? role : undefined
  if (role === 'quantity' && column.currency) return 'amount'
  // Beside what was due and what was paid, a balance is what is still owed.
  if (role === 'balance' && columns.some(({ name, kind }) => kind === 'number' && roleOfHeading(name, kind) === 'paid'))
    return 'owed'
  // A deposit is part of a price, except beside withdrawals.
  if (/^deposit/i.test(column.name) && columns.some(({ name }) => /^withdraw/i.test(name))) return 'in'
  if (role) return role
  return runsWith(column, columns) ? 'balance' : column.currency ? 'amount' : undefined
}

/** Whether it moves from row to row by another column's figure. */
function runsWith(column: Column, columns: Column[]): boolean {
  const rows = Array.from({ length: Math.min(column.values.length - 1, SAMPLE) }, (_, row) => row + 1)
  const moves = (row: number, other: Column): boolean => {
    const step = Math.abs(valueAt(column, row) - valueAt(column, row - 1))
    return step > 0 && [row, row - 1].some((at) => Math.abs(Math.abs(valueAt(other, at)) - step) < 0.005)
  }
  const others = columns.filter((other) => other !== column && other.kind === 'number')
  return rows.length > 4 && rows.filter((row) => others.some((other) => moves(row, other))).length > rows.length * 0.9
}

function textRole(column: Column): Role | undefined {
  const sample = column.texts.slice(0, SAMPLE).filter(Boolean)
  const isCoded = sample.filter((text) => /^\S*\d\S*$/.test(text)).length > sample.length * 0.8
  if (column.role || (isCoded && (isCodeHeading(column.name) || column.texts.length > column.codes.length * 0.8)))
    return 'code'
  if (/^ref|\bref$/i.test(column.name) || (column.texts.length === 1 && column.codes.length > 3)) return undefined
  const role = /^(?:from|to|paid (?:by|to))$/i.test(column.name) ? 'who' : roleOfHeading(column.name, 'text')
  return role === 'who' && /\b(?:item|product|account)\b/i.test(column.name) ? 'what' : role
}

/** From the nearest column of currency codes. */
function currencyBeside(columns: Column[], at: number): Column['currency'] {
  const [nearest] = [...columns.entries()]
    .filter(
      ([, { kind, texts }]) =>
        kind === 'text' && texts.some(Boolean) && texts.every((text) => !text || currencyNamed(text)),
    )
    .sort(([a], [b]) => Math.abs(a - at - 0.1) - Math.abs(b - at - 0.1))
  if (!nearest) return undefined
  const [, { texts, codes }] = nearest
  const named = texts.map((text) => currencyNamed(text) ?? '')
  return new Set(named.filter(Boolean)).size === 1
    ? named.find(Boolean)
    : Array.from(codes, (code) => named[code] ?? '')
}
