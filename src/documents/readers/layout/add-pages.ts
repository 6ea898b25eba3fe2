import type { Block } from '#shared/document-content.ts'
import { addTable } from '../grid/add-table.ts'
import { isFigure } from '../grid/cells.ts'
import type { GridRow } from '../grid/types.ts'
import { joinLines } from '../join-lines.ts'
import type { ReadContext } from '../types.ts'
import { regionsOf } from './columns.ts'
import { separateFurniture } from './furniture.ts'
import { withoutLineNumbers } from './line-numbers.ts'
import { linesOf } from './lines.ts'
import { isCutOff, paragraphsOf } from './paragraphs.ts'
import { type Style, styleOf } from './style.ts'
import { type Column, linesGoingOn, overlap, rowsOf, type Section, sectionsOf } from './tables.ts'
import type { Line, PageText } from './types.ts'

interface Table {
  columns: Column[]
  rows: GridRow[]
}

/** The last table of the page before, and whether nothing came after it. */
interface OpenTable {
  table: Table
  isLast: boolean
}

type Part = Block | Table

/** Finds the structure of text that has only places on pages, as PDF and OCR give it. Gives the pages' printed numbers. */
export async function addPages(numbered: PageText[], { content }: ReadContext): Promise<Map<number, string>> {
  const pages = withoutLineNumbers(numbered)
  const style = await styleOf(pages)
  const { parted, labels } = separateFurniture(pages, style.size)
  const parts: Part[] = []
  let open: OpenTable | undefined
  parted.forEach(({ page, top, body, bottom }, index) => {
    const furniture = ({ text }: Line): Block => ({ kind: 'paragraph', text, page, furniture: true })
    const sections = regionsOf(body).flatMap(sectionsOf)
    const rest = open && goOn(open, sections, page, style)
    const main = partsOf(rest ?? sections, page, style)
    const table = main.findLast((part) => 'rows' in part) ?? (rest && open?.table)
    open = table && { table, isLast: main.length === 0 || main.at(-1) === table }
    const turned =
      pages[index]?.layers
        .slice(1)
        .flatMap((spans) => partsOf(regionsOf(linesOf(spans)).flatMap(sectionsOf), page, style)) ?? []
    parts.push(...top.map(furniture), ...main, ...turned, ...bottom.map(furniture))
  })
  for (const part of parts) {
    if ('rows' in part) addTable({ rows: withHalvesJoined(part.rows) }, content)
    else content.add(part)
  }
  return labels
}

/**
 * Adds to a table the rows with which it goes on, and gives what is left of the page. They are read in its columns,
 * since one that is empty on this page would be missed. With text in between, it goes on only under the same header.
 */
function goOn({ table, isLast }: OpenTable, sections: Section[], page: number, style: Style): Section[] | undefined {
  const [top] = sections
  const isLoneRow = isLast && top?.lines[0] !== undefined && top.lines[0].cells.length > 2
  const at = isLoneRow ? 0 : sections.findIndex(({ columns }) => columns)
  const { lines = [], columns: own } = sections[at] ?? {}
  const isAlike = own !== undefined && isAligned(own, table.columns)
  const count = isAlike ? lines.length : linesGoingOn(lines, table.columns)
  if (count === 0) return undefined
  const rows = rowsOf(lines.slice(0, count), isAlike ? own : table.columns, style)
  const isHeader = ({ cells }: GridRow): boolean => cells.every(Boolean) && cells.join() === rows[0]?.cells.join()
  if (!(isLast && at === 0) && !(table.rows.slice(0, 3).some(isHeader) && !hasHeading(sections.slice(0, at), style)))
    return undefined
  table.rows.push(...rows.map((row) => ({ ...row, position: { page } })))
  return sections.toSpliced(at, 1, ...sectionsOf(lines.slice(count)))
}

/** Where only its widest figures reach under a column's heading, the rest would be a nameless column beside it. */
function withHalvesJoined(rows: GridRow[]): GridRow[] {
  const body = rows.filter(({ cells }) => cells.some(isFigure))
  const header = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex(({ cells }) => cells.some(isFigure)),
    ),
  )
  const names = (body[0]?.cells ?? []).map((_, at) => header.some(({ cells }) => cells[at]))
  const areHalves = (at: number): boolean =>
    names[at] !== names[at + 1] &&
    body.every(
      ({ cells: { [at]: left, [at + 1]: right } }) =>
        (!left || !right || left === right) && isFigure(left || right || '0'),
    )
  const at = body.length < 3 ? -1 : names.slice(0, -1).findIndex((_, place) => areHalves(place))
  if (at < 0) return rows
  return withHalvesJoined(
    rows.map((row) => ({
      ...row,
      cells: row.cells.toSpliced(at, 2, [...new Set(row.cells.slice(at, at + 2))].join(' ').trim()),
    })),
  )
}

function hasHeading(sections: Section[], style: Style): boolean {
  return sections.some(({ lines }) =>
    lines.some(({ size, text }) => size > style.size * 1.15 && !/\bcont(?:inued|d)?\b/i.test(text)),
  )
}

function partsOf(sections: Section[], page: number, style: Style): Part[] {
  const parts: Part[] = []
  for (const { lines, columns } of sections) {
    if (columns) {
      parts.push({ columns, rows: rowsOf(lines, columns, style).map((row) => ({ ...row, position: { page } })) })
      continue
    }
    const blocks = paragraphsOf(lines, style).map((block) => ({ ...block, page }))
    const [before, next] = [parts.at(-1), blocks[0]]
    if (before && 'text' in before && next && isCutOff(before, next)) {
      before.text = joinLines([before.text, next.text], style.vocabulary)
      blocks.shift()
    }
    parts.push(...blocks)
  }
  return parts
}

function isAligned(columns: Column[], others: Column[]): boolean {
  return columns.length === others.length && columns.every((column, at) => overlap(column, others[at] ?? column) > 0)
}
