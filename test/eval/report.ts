import type { Measure } from './suite.ts'

/** A target with no cases, or with no number to compare, is missed. */
export function isMiss({ n, value, atLeast, atMost }: Measure): boolean {
  if (atLeast === undefined && atMost === undefined) return false
  return !(n > 0 && value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity))
}

export function row(measure: Measure): string[] {
  const { name, n, value, p95, unit, atLeast, atMost } = measure
  const show = (figure: number): string =>
    unit === '%' ? `${Number((figure * 100).toFixed(1))}%` : `${Number(figure.toPrecision(4))} ${unit ?? ''}`.trim()
  const bounds = [atLeast !== undefined && `≥ ${show(atLeast)}`, atMost !== undefined && `≤ ${show(atMost)}`]
  const target = bounds.filter(Boolean).join(', ')
  const figure = p95 === undefined ? show(value) : `${show(value)} (p95 ${show(p95)})`
  return [name, String(n), figure, target, isMiss(measure) ? 'MISSED' : target && 'met']
}

/** In Markdown, ready for the docs. */
export function table(measures: Measure[]): string {
  const head = ['Measure', 'n', 'Figure', 'Target', 'Result']
  const body = measures.map(row)
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((cells) => cells[column]?.length ?? 0)))
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n')
}
