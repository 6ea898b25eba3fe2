import type { Candidate } from '#shared/overview.ts'
import { dateColumn, hasTotal, labelColumn, withRole } from '#tables/columns.ts'
import type { Column, Table } from '#tables/types.ts'

const named = ({ name }: Column): string => `“${name}”`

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
  return [
    ...[main, second].flatMap((measure) => (measure ? ofMeasure(table, measure, label, group) : [])),
    group && `How many rows are there for each ${named(group)}?`,
    'How many rows are there?',
    label && `How many different ${named(label)} are there?`,
  ].flatMap((text) => (text ? { text } : []))
}

function ofMeasure(table: Table, measure: Column, label?: Column, group?: Column): (string | undefined)[] {
  const what = named(measure)
  const highest = label ? `Which ${named(label)} has the highest ${what}?` : `What is the highest ${what}?`
  if (!hasTotal(measure)) return [highest, `What is the average ${what}?`, `What is the lowest ${what}?`]
  return [
    `What is the total of ${what}?`,
    highest,
    dateColumn(table) && `What is the total of ${what} by month?`,
    group && `What is the total of ${what} by ${named(group)}?`,
    `What is the average ${what}?`,
  ]
}
