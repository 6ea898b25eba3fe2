import type { DocumentTable } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import { numbersOf } from './numbers.ts'
import type { Plan } from './plan.ts'

export interface Result {
  /** One line for each figure. */
  findings: string[]
  /** How they were reached. */
  working: string
  /** The rows that they rest on. */
  rows: number[]
}

const TOTAL_ROW = /^(?:(?:grand |sub-?)?totals?|sum|gesamt|summe|合计|合計)\W*$/i
const show = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 1 ? 4 : 2 })
const noun = (count: number): string => (count === 1 ? 'row' : 'rows')
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export function compute(
  { columns, rows: cells }: DocumentTable,
  { operation, measure, group, conditions }: Plan,
  byTotals: boolean,
): Result {
  const data = [...cells.keys()].filter((row) => !TOTAL_ROW.test(cells[row]?.find(Boolean) ?? ''))
  const matching = data.filter((row) => conditions.every(({ holds }) => holds(row)))
  const values =
    measure === undefined
      ? []
      : numbersOf(
          cells.map((row) => row[measure] ?? ''),
          cells,
        )
  const usable = measure === undefined ? matching : matching.filter((row) => values[row] !== undefined)
  const name = columns[measure ?? -1] ?? ''
  const working = workingOf(conditions, name, {
    all: cells.length,
    data: data.length,
    matching: matching.length,
    usable: usable.length,
  })
  const valuesOf = (rows: number[]): number[] => rows.map((row) => values[row] ?? 0)
  const groups = group === undefined ? new Map([['', usable]]) : groupBy(usable, (row) => cells[row]?.[group] ?? '')
  if (usable.length === 0 && operation !== 'count') return { findings: ['No row matches.'], working, rows: [] }

  if (operation === 'highest' || operation === 'lowest') {
    const [entries, what] =
      group !== undefined && byTotals
        ? [[...groups], `total ${name}`]
        : [usable.map((row): Entry => [labelOf(cells[row] ?? [], measure), [row]]), name]
    return { ...extremeOf(operation, what, entries, (rows) => sum(valuesOf(rows))), working }
  }
  const figure = (rows: number[]): string => {
    const total = sum(valuesOf(rows))
    if (operation === 'sum') return `The total ${name} is ${show(total)}.`
    const count = `${show(rows.length)} ${noun(rows.length)}.`
    return operation === 'average'
      ? `The average ${name} is ${show(total / rows.length)} (${show(total)} ÷ ${rows.length}).`
      : count
  }
  const listed = operation === 'list' ? usable.slice(0, 25).map((row) => labelOf(cells[row] ?? [])) : []
  return {
    findings: [
      ...Array.from(groups, ([label, rows]) => (label ? `${label}: ${figure(rows)}` : figure(rows))),
      ...listed,
    ],
    working,
    rows: usable,
  }
}

function labelOf(cells: string[], measure?: number): string {
  return cells
    .filter((cell, column) => cell && column !== measure)
    .slice(0, 4)
    .join(', ')
}

type Entry = [label: string, rows: number[]]

function extremeOf(
  operation: 'highest' | 'lowest',
  what: string,
  entries: Entry[],
  totalOf: (rows: number[]) => number,
): Omit<Result, 'working'> {
  const pick = operation === 'highest' ? Math.max : Math.min
  const extreme = entries.map(([, rows]) => totalOf(rows)).reduce((best, total) => pick(best, total))
  const winners = entries.filter(([, rows]) => totalOf(rows) === extreme)
  return {
    findings: [
      `The ${operation} ${what} is ${show(extreme)}: ${winners
        .slice(0, 10)
        .map(([label]) => label)
        .join('; ')}.`,
    ],
    rows: winners.flatMap(([, rows]) => rows),
  }
}

function workingOf(
  conditions: Plan['conditions'],
  measure: string,
  { all, data, matching, usable }: Record<'all' | 'data' | 'matching' | 'usable', number>,
): string {
  const narrowed =
    conditions.length > 0
      ? `, of which ${matching} match: ${conditions.map(({ description }) => description).join(', and ')}`
      : ''
  const steps = [
    `Worked out from all ${data} rows${narrowed}.`,
    data < all && 'The table’s own totals are left out.',
    usable < matching && `${matching - usable} without a number under ${measure} are left out.`,
  ]
  return steps.filter(Boolean).join(' ')
}
