import type { DocumentTable } from '#shared/document-content.ts'
import { cleanLine } from '../clean-text.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { distinct, filled, isFigure, isPlaceholder } from './cells.ts'
import { findHeader, standsOverFigures } from './find-header.ts'
import type { Grid, GridRow } from './types.ts'

const LOOKAHEAD_ROWS = 12
const LONGEST_GROUP_NAME = 7

/** Adds cells as rows that name their columns. Titles above the header and notes below the body become paragraphs. */
export function addTable({ rows, caption = '', name, isData = false }: Grid, content: ContentBuilder): void {
  const cleaned = rows.map((row) => ({ ...row, cells: row.cells.map(cleanLine) }))
  content.add({ kind: 'paragraph', text: caption, ...rows[0]?.position })
  for (const part of isData ? separateTables(cleaned) : [cleaned]) {
    const compact = withoutEmptyColumns(part.filter((row) => filled(row).length > 0))
    addRows(compact, { name: name ?? cleanLine(caption), isData }, content)
  }
}

function addRows(rows: GridRow[], { name, isData }: { name: string; isData: boolean }, content: ContentBuilder): void {
  const addNote = (row: GridRow): void =>
    content.add({ kind: 'paragraph', text: distinct(row).join(' '), ...row.position })
  const { start: top, end } = findHeader(rows, isData)
  // A sentence above the names is a note, though a page's layout may cut it into cells.
  const start =
    top +
    1 +
    rows
      .slice(top, Math.max(top, end - 1))
      .findLastIndex(({ cells }) => cells.some((cell) => cell.split(' ').length > LONGEST_GROUP_NAME))
  const header = rows.slice(start, end)
  const names = columnNames(header, rows[0]?.cells.length ?? 0)
  const body = rows.slice(end).filter((row) => !header.some(({ cells }) => isSame(cells, row.cells)))
  const lastFullRow = body.findLastIndex((row) => filled(row).length > 1)
  const isNote = (row: GridRow, index: number): boolean => isRemark(row, index > lastFullRow)
  const data = body.filter((row, index) => !isNote(row, index))

  rows.slice(0, start).forEach(addNote)
  // The name of a column that is empty throughout would appear in no row.
  if (names.some((text, column) => text && data.every(({ cells }) => !cells[column]))) header.forEach(addNote)
  const columns = names.map((text, column) => text || `Column ${column + 1}`)
  const cells: DocumentTable = { ...(name ? { name } : {}), columns, rows: data.map((row) => row.cells) }
  const table = data.length > 0 ? content.addTable(cells) : 0
  body.forEach((row, index) => {
    if (isNote(row, index)) addNote(row)
    else content.add({ kind: 'row', text: rowText(row.cells, names), table, ...row.position })
  })
}

/** One text merged across the table, or a sentence alone under it. */
function isRemark(row: GridRow, isBelowBody: boolean): boolean {
  const [text = '', ...others] = distinct(row)
  if (row.cells.length < 2 || others.length > 0 || isFigure(text)) return false
  if (filled(row).length > 1) return row.cells.length > 2 && filled(row).length === row.cells.length
  return isBelowBody && /: |(?: \S+){3}/.test(text)
}

function rowText(cells: string[], names: string[]): string {
  const [label, value] = cells
  if (cells.length === 2 && label && value && !names.some(Boolean)) return `${label.replace(/\s?[:：]$/, '')}: ${value}`
  const parts = cells.map((cell, column) => (cell && names[column] ? `${names[column]}: ${cell}` : cell))
  return parts.filter((part, column) => part && (part !== parts[column - 1] || isFigure(part))).join('; ')
}

/** In a header of several rows, a group's name stands once, over the first of its columns. */
function columnNames(header: GridRow[], width: number): string[] {
  const lowest = header.at(-1)
  const repeats = lowest !== undefined && distinct(lowest).length < filled(lowest).length
  const levels = header.map((row) => (row !== lowest && repeats ? filledRightwards(row.cells) : row.cells))
  return Array.from({ length: width }, (_, column) =>
    [...new Set(levels.map((cells) => cells[column]).filter(Boolean))].join(' ').replace(/:$/, ''),
  )
}

function filledRightwards(cells: string[]): string[] {
  return cells.map((_, column) => cells.slice(0, column + 1).findLast(Boolean) ?? '')
}

/** A sheet may hold several tables. Another starts after an empty row, where names stand over figures again. */
function separateTables(rows: GridRow[]): GridRow[][] {
  const starts = [0]
  let hasFigures = false
  rows.forEach((row, index) => {
    const isAfterGap = filled(row).length > 0 && rows[index - 1]?.cells.some(Boolean) === false
    if (hasFigures && isAfterGap && opensTable(rows.slice(index, index + LOOKAHEAD_ROWS))) {
      starts.push(index)
      hasFigures = false
    } else hasFigures ||= filled(row).length > 1 && row.cells.some(isFigure)
  })
  return starts.map((start, index) => rows.slice(start, starts[index + 1]))
}

function opensTable(rows: GridRow[]): boolean {
  const [header, ...body] = rows.filter((row) => distinct(row).length > 1)
  return header !== undefined && !header.cells.some(isPlaceholder) && standsOverFigures(header, body)
}

function withoutEmptyColumns(rows: GridRow[]): GridRow[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))))
  const columns = [...used].sort((a, b) => a - b)
  return rows.map((row) => ({ ...row, cells: columns.map((column) => row.cells[column] ?? '') }))
}

function isSame(a: string[], b: string[]): boolean {
  return a.every((cell, column) => cell === b[column])
}
