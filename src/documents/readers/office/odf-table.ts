import { type Element, isTag } from 'domhandler'
import type { Block, Position } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { countsOnce, sumsRows } from '../grid/cells.ts'
import type { GridRow } from '../grid/types.ts'
import { checkCells } from '../limits.ts'
import type { Comment } from '../marks/notes.ts'
import { strike } from '../marks/struck.ts'
import { inlineText, type OdfText } from './odf-text.ts'
import { cellValue } from './ods-values.ts'
import { cellComment } from './xlsx-asides.ts'
import type { CellValue } from './xlsx-values.ts'
import { all, attribute, children, nameOf } from './xml.ts'

/** A sheet fills out its columns and its million rows by saying that one repeats. */
const MOST_COLUMNS = 16_384
const MOST_COPIED_ROWS = 200_000

/** For a column: the text of a cell that is merged downwards, and the row before which it ends. */
type Merged = { text: string; until: number } | undefined
type CellReader = (cell: Element, column: number, row: number) => CellValue

/** The rows of a table in a text or on a slide, whose cells say what they show. */
export function tableRows(table: Element, position: Position, odf: OdfText, content: ContentBuilder): GridRow[] {
  return rowsOf(
    table,
    (cell) => ({ text: inlineText(cell, odf) }),
    () => position,
    content,
  )
}

/** A sheet's rows, and the comments on them. */
export function sheetRows(
  table: Element,
  sheet: string,
  odf: OdfText,
  content: ContentBuilder,
): { rows: GridRow[]; comments: Block[] } {
  const columnStyles = spread(all(table, 'table-column')).map((column) => attribute(column, 'default-cell-style-name'))
  const comments: { comment: Comment; column: number; row: number }[] = []
  const readCell: CellReader = (cell, column, row) => {
    const { struck, ...look } = odf.looks('table-cell', attribute(cell, 'style-name') ?? columnStyles[column])
    const isText = (attribute(cell, 'value-type') ?? 'string') === 'string'
    const earlier = odf.asides.length
    const shown = inlineText(cell, odf, { ...look, struck: isText && struck })
    for (const aside of odf.asides.splice(earlier)) {
      if (aside.kind === 'comment') comments.push({ comment: aside.comment, column, row })
      else odf.asides.push(aside)
    }
    if (isText) return { text: shown || (attribute(cell, 'string-value') ?? '') }
    const { text, unit } = cellValue(cell, shown)
    return { text: struck ? strike(text) : text, unit }
  }
  const rows = rowsOf(table, readCell, (row) => ({ sheet, row }), content)
  const byNumber = new Map(rows.map((row) => [row.position?.row, row]))
  return {
    rows,
    comments: comments.map(({ comment, column, row }) =>
      cellComment(comment, `${lettersOf(column)}${row}`, byNumber.get(row)),
    ),
  }
}

function lettersOf(column: number): string {
  return column < 0 ? '' : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26))
}

function rowsOf(
  table: Element,
  readCell: CellReader,
  positionOf: (row: number) => Position,
  { warn }: ContentBuilder,
): GridRow[] {
  const nested = new Set(all(table, 'table').flatMap((inner) => all(inner, 'table-row')))
  const merged: Merged[] = []
  let cellCount = 0
  let [next, copiesLeft] = [1, MOST_COPIED_ROWS]
  return all(table, 'table-row')
    .filter((row) => !nested.has(row))
    .flatMap((row) => {
      const from = next
      next += repeats(row, 'rows')
      const own = cellsOf(row, from, merged, readCell)
      const copies = own.cells.length > 0 ? Math.min(next - from - 1, copiesLeft) : 0
      copiesLeft -= copies
      cellCount += own.cells.length * (1 + copies)
      checkCells(cellCount)
      if (own.cells.length > 0 && copies < next - from - 1)
        warn(`Row ${from} is repeated too often for all of its copies to be read.`)
      const isHeader = row.parent !== null && isTag(row.parent) && nameOf(row.parent) === 'table-header-rows'
      const hidden = (attribute(row, 'visibility') ?? 'visible') !== 'visible'
      return Array.from({ length: 1 + copies }, (_, copy) => ({
        ...own,
        hidden,
        isHeader,
        position: positionOf(from + copy),
      }))
    })
}

function cellsOf(
  row: Element,
  number: number,
  merged: Merged[],
  readCell: CellReader,
): Pick<GridRow, 'cells' | 'sums' | 'units'> {
  const written = children(row)
  const isUsed = (cell: Element): boolean =>
    cell.children.length > 0 || nameOf(cell) !== 'table-cell' || attribute(cell, 'value-type') !== undefined
  const elements = spread(written.slice(0, written.findLastIndex(isUsed) + 1))
  const values = elements.map((cell, column) => readCell(cell, column, number))
  const cells = values.map(({ text }, column) => {
    const [span, above] = [Number(attribute(elements[column], 'number-rows-spanned')), merged[column]]
    if (span > 1 && !countsOnce(text)) merged[column] = { text, until: number + span }
    return above && number < above.until ? above.text : text
  })
  cells.length = cells.findLastIndex(Boolean) + 1
  return {
    cells,
    sums: cells.flatMap((_, column) => (sumsRows(attribute(elements[column], 'formula') ?? '') ? column : [])),
    units: values.map(({ unit }) => unit),
  }
}

/** One for each column that they stand for. */
function spread(elements: Element[]): Element[] {
  const columns: Element[] = []
  for (const element of elements) {
    const end = Math.min(columns.length + repeats(element, 'columns'), MOST_COLUMNS)
    while (columns.length < end) columns.push(element)
  }
  return columns
}

function repeats(element: Element, axis: 'rows' | 'columns'): number {
  return Number(attribute(element, `number-${axis}-repeated`)) || 1
}
