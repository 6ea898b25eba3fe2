import type { Candidate } from '#shared/overview.ts'
import { dateColumn, hasTotal, labelColumn, withRole } from '#tables/columns.ts'
import type { Column, Role, Table } from '#tables/types.ts'

const MOST: Partial<Record<Role, string>> = { out: 'What did I spend the most on?', in: 'Who paid me the most?' }

/** A heading as it would be said: "gross pay" for "Gross Pay (£)". */
function said({ name }: Column): string {
  return name.replace(/\s*\(.*\)$/, '').replace(/\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase())
}

/** What someone would first want to know from a file's longest table. */
export function candidatesForTables(tables: Table[]): Candidate[] {
  const [table] = tables.toSorted((a, b) => b.origins.length - a.origins.length)
  if (!table) return []
  const figures = table.columns.filter(
    ({ kind, derived, source, role }) => kind === 'number' && (!derived || source) && role !== 'code',
  )
  const main = withRole(figures, 'out', 'amount', 'owed', 'paid', 'quantity') ?? figures[0]
  const others = figures.filter((column) => column !== main)
  const second = withRole(others, 'in', 'paid', 'owed') ?? others[0]
  const [label, group] = [labelColumn(table), withRole(table.columns, 'category', 'status')]
  const counts = [
    group && { text: `How many rows are there for each ${said(group)}?`, by: group.name },
    { text: 'How many rows are there?' },
  ]
  return [
    ...[main, second].flatMap((measure) =>
      measure ? ofMeasure(table, measure, label, group).map((one) => one && { ...one, measure: measure.name }) : [],
    ),
    ...counts,
  ].flatMap((candidate) => candidate ?? [])
}

function ofMeasure(table: Table, measure: Column, label?: Column, group?: Column): (Candidate | undefined)[] {
  const what = said(measure)
  const highest = { text: label ? `Which ${said(label)} has the highest ${what}?` : `What is the highest ${what}?` }
  const average = { text: `What is the average ${what}?` }
  if (!hasTotal(measure)) return [highest, average, { text: `What is the lowest ${what}?` }]
  const total = totalOf(measure)
  const dates = dateColumn(table)
  return [
    { text: `${total}?` },
    { text: (measure.role && MOST[measure.role]) ?? highest.text },
    dates && { text: `${total} each month?`, by: dates.name },
    group && { text: `${total} by ${said(group)}?`, by: group.name },
    average,
  ]
}

function totalOf(measure: Column): string {
  if (measure.role === 'out') return 'How much did I spend'
  if (measure.role === 'in') return 'How much came in'
  const what = said(measure)
  return /\btotal\b/.test(what) ? `What is the sum of ${what}` : `What is the total ${what}`
}
