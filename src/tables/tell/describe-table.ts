import { describeQuantity } from '#language/numbers.ts'
import { describePeriod } from '#language/periods.ts'
import type { Plan } from '#shared/table-plan.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import { captionOf, dateColumn, extentOf, hasTotal, isFlow, labelColumn, partsOf, withRole } from '../columns.ts'
import { runPlan } from '../run/run-plan.ts'
import type { Column, Table } from '../types.ts'
import { rowsCounted } from './sentence.ts'

const MOST = { columns: 10, figures: 5, groups: 3 }
const and = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)

/** A table's shape, period and totals as Markdown: a sentence, which `mark` follows, and then points. */
export function describeTable(table: Table, mark: string): string {
  const own = table.columns.filter(({ derived }) => !derived).map(({ name }) => name)
  const names = own.length > MOST.columns ? [...own.slice(0, MOST.columns), `${own.length - MOST.columns} more`] : own
  const dates = dateColumn(table)
  const [start = 1, last = 0] = dates ? extentOf(dates) : []
  const when = start <= last ? `, from ${describePeriod({ start, end: last + 1 })}` : ''
  const shape = `${captionOf(table)} has ${rowsCounted(table.origins.length)}${when}. Its columns are ${and(names)}.`
  const isSplit = table.columns.some((column) => column.derived && isFlow(column))
  const figures = table.columns.filter(
    ({ kind, role }) => kind === 'number' && role !== 'net' && !(isSplit && role === 'amount'),
  )
  const points = [
    ...figures.slice(0, MOST.figures).map((column) => ofFigures(table, column)),
    ofLeaders(table, figures),
  ]
  const warning = table.incomplete ? ['Some of its rows may not have been read.'] : []
  return [
    `${escapeMarkdown(shape)} ${mark}\n`,
    ...[...points, ...warning].filter(Boolean).map((point) => `- ${escapeMarkdown(point)}`),
  ].join('\n')
}

function ofFigures(table: Table, column: Column): string {
  const { name, role, isMoney } = column
  const told = (operation: Plan['operation']): string => {
    const { findings } = runPlan(table, { tables: partsOf(table), operation, measure: name, filters: [] })
    return and(findings.map((finding) => describeQuantity(finding, Boolean(isMoney))))
  }
  if (!told('largest')) return ''
  if (role === 'balance') return `${name} ends at ${told('latest')}.`
  return hasTotal(column)
    ? `${name} comes to ${told('sum')}.`
    : `${name} runs from ${told('smallest')} to ${told('largest')}, and averages ${told('average')}.`
}

function ofLeaders(table: Table, figures: Column[]): string {
  const [measure, label] = [withRole(figures, 'out', 'amount'), labelColumn(table)]
  if (!measure || !label) return ''
  const plan: Plan = {
    tables: partsOf(table),
    operation: 'sum',
    measure: measure.name,
    filters: [],
    group: { column: label.name },
    limit: MOST.groups,
  }
  const [finding, other] = runPlan(table, plan).findings
  const leaders = (finding?.groups ?? []).map(
    ({ label: name, value }) => `${name} (${describeQuantity({ ...finding, value }, Boolean(measure.isMoney))})`,
  )
  return leaders.length > 1 && !other ? `${measure.name} is highest for ${and(leaders)}.` : ''
}
