import type { GridRow } from './types.ts'

const FIGURE =
  /^[-−+(<>~]?\s?(?:\p{Sc}|[A-Z]{3} )?\s?[-−]?[.,]?\d[\d\s.,'’/:-]*\s?(?:%|\p{Sc}|[A-Z]{3}|[eE][-+]?\d+)?\)?$/u
const YEAR = /^(?:19|20)\d\d$/

/** A number, amount, date or time, whatever its decimal mark. */
export function isFigure(cell: string): boolean {
  return cell.length < 40 && FIGURE.test(cell)
}

export function isYear(cell: string): boolean {
  return YEAR.test(cell)
}

export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—?]+|#?n\/?a|null|none|tbd)$/i.test(cell)
}

export function filled({ cells }: GridRow): string[] {
  return cells.filter(Boolean)
}

/** A row's different texts: a title in a merged cell is one, however many columns it covers. */
export function distinct(row: GridRow): string[] {
  return [...new Set(filled(row))]
}
