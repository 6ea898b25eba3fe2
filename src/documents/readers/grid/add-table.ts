import type { DocumentTable } from '#shared/document-content.ts'
import { cleanLine } from '../clean-text.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { checkCells } from '../limits.ts'
import { onlyStruck, withoutStruck } from '../marks/struck.ts'
import { runsOf, shareOf } from '../statistics.ts'
import { distinct, filled, isFigure, isPlaceholder } from './cells.ts'
import { findHeader, namesOverFigures, standsOverFigures } from './find-header.ts'
import type { Grid, GridRow } from './types.ts'

const LOOKAHEAD_ROWS = 12
const LONGEST_GROUP_NAME = 7

/** Adds cells as rows that name their columns. Titles above the header and notes below the body become paragraphs. */
export function addTable(
  { rows, caption = '', name, isData = false, decimalMark }: Grid,
  content: ContentBuilder,
): void {
  // The first is the quicker to tell, where a small file repeats a wide row.
  checkCells(rows.reduce((sum, { cells }) => sum + cells.length, 0))
  checkCells(rows.length * usedColumns(rows).length)
  const cleaned = rows.map((row) => ({ ...row, cells: row.cells.map((cell) => withoutStruck(cleanLine(cell))) }))
  content.add({ kind: 'paragraph', text: caption, ...rows[0]?.position })
  for (const part of isData ? separateTables(cleaned).flatMap(sideBySide) : [cleaned]) {
    const compact = withoutEmptyColumns(part.filter((row) => filled(row).length > 0))
    addRows(compact, { name: name ?? withoutStruck(cleanLine(caption)), isData, decimalMark }, content)
  }
  for (const { cells, position } of rows)
    content.add({ kind: 'paragraph', text: onlyStruck(cells.join(' ')), ...position })
}

function addRows(
  rows: GridRow[],
  { name, isData = false, decimalMark }: Omit<Grid, 'rows'>,
  content: ContentBuilder,
): void {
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

  if (isData && header.length > 0 && namesOverFigures(data) === 1)
    content.warn(
      `The row “${data[0]?.cells.join(', ')}” is read as data. If it names the columns, delete the row above it and add the file again.`,
    )
  rows.slice(0, start).forEach(addNote)
  // The name of a column that is empty throughout would appear in no row.
  if (names.some((text, column) => text && data.every(({ cells }) => !cells[column]))) header.forEach(addNote)
  const columns = names.map((text, column) => text || `Column ${column + 1}`)
  const hidden = data.flatMap((row, index) => (row.hidden ? index : []))
  const sums = data.flatMap((row, index) => (isSum(row) ? index : []))
  const cells: DocumentTable = {
    ...(name ? { name } : {}),
    columns,
    rows: data.map((row) => row.cells),
    ...(hidden.length > 0 && { hidden }),
    // Where most rows have such a formula, it is a running total.
    ...(sums.length > 0 && sums.length <= data.length / 2 && { sums }),
    ...(decimalMark && { decimalMark }),
  }
  const table = data.length > 0 ? content.addTable(cells) : 0
  body.forEach((row, index) => {
    if (isNote(row, index)) addNote(row)
    else content.add({ kind: 'row', text: rowText(row, names), table, ...row.position })
  })
}

/** A total may also stand beside a row of data, in a column of its own. */
function isSum({ cells, sums = [] }: GridRow): boolean {
  return sums.length > 0 && cells.slice(0, Math.min(...sums)).filter(isFigure).length < 2
}

/** One text merged across the table, or a sentence alone under it. */
function isRemark(row: GridRow, isBelowBody: boolean): boolean {
  const [text = '', ...others] = distinct(row)
  if (row.cells.length < 2 || others.length > 0 || isFigure(text)) return false
  if (filled(row).length > 1) return row.cells.length > 2 && filled(row).length === row.cells.length
  return isBelowBody && /: |(?: \S+){3}/.test(text)
}

function rowText({ cells: bare, units }: GridRow, names: string[]): string {
  const cells = bare.map((cell, column) => (cell && units?.[column] ? `${cell} ${units[column]}` : cell))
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
    [...new Set(levels.map((cells) => cells[column]).filter((name) => name && !/^[-–—]$/.test(name)))]
      .join(' ')
      .replace(/:$/, ''),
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

/** Two tables stand side by side where an empty column has a header with names over figures on either side. */
function sideBySide(rows: GridRow[]): GridRow[][] {
  const blocks = runsOf(usedColumns(rows), (column, last) => column === last + 1)
  if (blocks.length < 2) return [rows]
  const parts = blocks.map((columns) => rows.map((row) => inColumns(row, columns)))
  const hasLabels = (part: GridRow[]): boolean =>
    shareOf(
      part.filter((row) => filled(row).length > 1),
      (row) => !filled(row).every(isFigure),
    ) > 0.8
  return parts.every((part) => opensTable(part.slice(0, LOOKAHEAD_ROWS)) && hasLabels(part)) && !isOneList(parts)
    ? parts
    : [rows]
}

/** With a row on every line of both, and no heading in common, the empty column is only a spacer. */
function isOneList(parts: GridRow[][]): boolean {
  const lengths = parts.map((part) => part.filter((row) => filled(row).length > 0).length)
  const headings = parts.flatMap(
    (part) => part.flatMap((row) => (distinct(row).length > 1 ? [row] : []))[0]?.cells ?? [],
  )
  return new Set(lengths).size === 1 && (lengths[0] ?? 0) > LOOKAHEAD_ROWS && new Set(headings).size === headings.length
}

function opensTable(rows: GridRow[]): boolean {
  const [header, ...body] = rows.filter((row) => distinct(row).length > 1)
  return header !== undefined && !header.cells.some(isPlaceholder) && standsOverFigures(header, body)
}

function withoutEmptyColumns(rows: GridRow[]): GridRow[] {
  const columns = usedColumns(rows)
  return rows.map((row) => inColumns(row, columns))
}

function usedColumns(rows: GridRow[]): number[] {
  const used = new Set<number>()
  for (const { cells } of rows) cells.forEach((cell, column) => void (cell && used.add(column)))
  return [...used].sort((a, b) => a - b)
}

function inColumns(row: GridRow, columns: number[]): GridRow {
  const sums = row.sums?.map((column) => columns.indexOf(column)).filter((column) => column >= 0)
  const units = row.units && columns.map((column) => row.units?.[column])
  return { ...row, cells: columns.map((column) => row.cells[column] ?? ''), sums, units }
}

function isSame(a: string[], b: string[]): boolean {
  return a.every((cell, column) => cell === b[column])
}
