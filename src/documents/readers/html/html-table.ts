import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { type SpanningCell, spreadCells } from '../grid/spread-cells.ts'
import type { Grid } from '../grid/types.ts'
import { isUnseen } from './elements.ts'
import { flatText } from './inline.ts'

const LONGEST_CELL = 1500

/** Mail and older pages use tables to place their text, which is then read like any other. */
export function isLayoutTable(table: Element): boolean {
  const rows = rowsOf(table).map(cellsOf)
  if (table.attribs.role === 'presentation' || rows.every((cells) => cells.length < 2)) return true
  if (rows.some((cells) => cells.some(({ name }) => name === 'th'))) return false
  return rows.length < 2 || rows.flat().some(holdsPageContent)
}

export function gridOf(table: Element): Grid {
  const rows = rowsOf(table)
  const cells = spreadCells(rows.map((row) => cellsOf(row).map(spanningCell)))
  const caption = table.children.filter(isTag).find(({ name }) => name === 'caption')
  return {
    caption: caption && flatText(caption),
    rows: rows.map((row, index) => ({ cells: cells[index] ?? [], isHeader: isHeaderRow(row) })),
  }
}

function holdsPageContent(cell: Element): boolean {
  const hasStructure = DomUtils.existsOne(({ name }) => /^(?:table|h[1-3])$/.test(name), cell.children)
  return hasStructure || flatText(cell).trim().length > LONGEST_CELL
}

function rowsOf(parent: Element): Element[] {
  const children = parent.children.filter(isTag).filter((child) => !isUnseen(child))
  return children.flatMap((child) => (child.name === 'tr' ? [child] : child.name === 'caption' ? [] : rowsOf(child)))
}

function cellsOf(row: Element): Element[] {
  return row.children.filter(isTag).filter(({ name }) => name === 'td' || name === 'th')
}

function spanningCell(cell: Element): SpanningCell {
  return { text: flatText(cell), columns: Number(cell.attribs.colspan), rows: Number(cell.attribs.rowspan) }
}

function isHeaderRow(row: Element): boolean {
  const filled = cellsOf(row).filter((cell) => flatText(cell).trim())
  return filled.length > 0 && filled.every((cell) => cell.name === 'th' || isAllBold(cell))
}

function isAllBold(cell: Element): boolean {
  const bold = DomUtils.findAll(({ name }) => name === 'b' || name === 'strong', cell.children)
  return bold.map(flatText).join('').replace(/\s/g, '') === flatText(cell).replace(/\s/g, '')
}
