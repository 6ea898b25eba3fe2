import { quantile, shareOf } from '../statistics.ts'
import { distinct, filled, isFigure, isPlaceholder, isYear } from './cells.ts'
import type { GridRow } from './types.ts'

/** The rows from `start` up to `end` name the columns. Those before are titles, and those after are the body. */
export interface HeaderRange {
  start: number
  end: number
}

const MOST_TITLE_ROWS = 20
const MOST_HEADER_ROWS = 4
const SAMPLE_ROWS = 200

export function findHeader(allRows: GridRow[], isData: boolean): HeaderRange {
  const rows = allRows.slice(0, SAMPLE_ROWS)
  const marked = rows.findIndex((row) => distinct(row).length > 1)
  if (rows[marked]?.isHeader) {
    const end = rows.findIndex((row, index) => index > marked && !(row.isHeader && distinct(row).length > 1))
    if (end > 0 && end - marked <= MOST_HEADER_ROWS) return { start: marked, end }
  }
  const start = firstFullRow(rows)
  const [first, ...body] = rows.slice(start)
  if (!first || body.length === 0 || !namesColumns(first, body, isData)) return { start, end: start }
  const above = rows[start - 1]
  const isGrouped = above !== undefined && groupsColumns(above, first)
  return { start: isGrouped ? start - 1 : start, end: start + 1 + subheaderCount(first, body) }
}

/** Whether a row has names over the columns where the rows below it have figures. */
export function standsOverFigures(row: GridRow, body: GridRow[]): boolean {
  const over = row.cells.filter((cell, column) => cell && holdsFigures(body, column))
  return over.length > 0 && (over.every((cell) => !isFigure(cell)) || namesPeriods(row, body))
}

/** Titles and notes fill fewer cells than the table under them. A header may leave its corner empty. */
function firstFullRow(rows: GridRow[]): number {
  const counts = rows.map((row) => (distinct(row).length > 1 ? filled(row).length : 1))
  const width = quantile(counts.some((count) => count > 1) ? counts.filter((count) => count > 1) : counts, 0.75)
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex((row, index) => {
    const count = counts[index] ?? 0
    const isCornerEmpty = !row.cells[0] && count >= Math.max(2, (width - 1) * 0.6)
    // A header may leave a column of remarks unnamed. A title or a "Name: value" line has no such rows under it.
    const lacksOne = count > 1 && count === width - 1 && isNamesAlone(row, rows.slice(index + 1))
    return (
      count >= width * 0.75 ||
      lacksOne ||
      isCornerEmpty ||
      (count > 2 && count >= width / 2 && !filled(row).some(isFigure))
    )
  })
  return Math.max(0, start)
}

function isNamesAlone(row: GridRow, [next, ...body]: GridRow[]): boolean {
  const isName = (cell: string): boolean => !/\d|:$/.test(cell) && cell.split(' ').length <= 3
  const isLikeHeader =
    next !== undefined &&
    (standsOverFigures(next, body) || filled(next).every((cell) => isName(cell) && /^\P{Ll}/u.test(cell)))
  return filled(row).every(isName) && !isLikeHeader
}

function namesColumns(row: GridRow, body: GridRow[], isData: boolean): boolean {
  if (standsOverFigures(row, body) && (isData || row.cells.length > 2 || shareOfFigures(body, 1) === 1)) return true
  if (shareOf(filled(row), isFigure) >= 0.5 && row.cells[0]) return false
  const isLikeBody = row.cells.some((cell, column) => isFigure(cell) && holdsFigures(body, column))
  if (isLikeBody && row.cells[0]) return false
  if (row.cells[0]?.endsWith(':')) return false
  // In a document, two unmarked columns of text are most often labels and their values.
  return isData || row.cells.length > 2
}

/** "Region, 2023, 2024" is a header, unless the rows below hold years there too. */
function namesPeriods(row: GridRow, body: GridRow[]): boolean {
  return row.cells.every(
    (cell, column) =>
      !isFigure(cell) || (isYear(cell) && shareOf(body, ({ cells }) => isYear(cells[column] ?? '')) < 0.5),
  )
}

/** A row of group names over a header whose own names repeat, as "Sales" and "Costs" over "2023, 2024, 2023, 2024". */
function groupsColumns(row: GridRow, header: GridRow): boolean {
  return distinct(row).length > 1 && distinct(header).length < filled(header).length && !row.cells[0]?.endsWith(':')
}

/** A header with gaps or repeated names goes on in the rows below, until the figures start. */
function subheaderCount(header: GridRow, body: GridRow[]): number {
  if (distinct(header).length === header.cells.length) return Number(givesUnits(body) || namesOverFigures(body) > 1)
  const count = body.findIndex(
    (row, index) => distinct(row).length < 2 || !standsOverFigures(row, body.slice(index + 1)),
  )
  return count < MOST_HEADER_ROWS ? Math.max(0, count) : 0
}

/**
 * If the first row is all different names, the number of columns in which every row below it has a figure. Over one
 * such column it may be data, as "Sample, Free" is.
 */
export function namesOverFigures([row, ...below]: GridRow[]): number {
  const isName = (cell: string): boolean => /^\p{Lu}\D*$/u.test(cell) && !isPlaceholder(cell)
  if (!row?.cells.every(isName) || distinct(row).length < row.cells.length) return 0
  return row.cells.filter((_, column) => shareOfFigures(below.slice(0, SAMPLE_ROWS), column) === 1).length
}

/** Whether the first row has a unit, such as "kg", or a dash over every column of figures that it fills, and nothing over the rest. */
function givesUnits([row, ...below]: GridRow[]): boolean {
  const isUnit = (cell: string, column: number): boolean =>
    holdsFigures(below, column) ? !isFigure(cell) && !isPlaceholder(cell) : /^(?:units?|[([].*[)\]])$/i.test(cell)
  return (
    row !== undefined &&
    standsOverFigures(row, below) &&
    row.cells.some(isUnit) &&
    row.cells.every((cell, column) => /^[-–—]?$/.test(cell) || isUnit(cell, column))
  )
}

function holdsFigures(rows: GridRow[], column: number): boolean {
  return shareOfFigures(rows, column) > 0.6
}

function shareOfFigures(rows: GridRow[], column: number): number {
  return shareOf(rows.map(({ cells }) => cells[column] ?? '').filter(Boolean), isFigure)
}
