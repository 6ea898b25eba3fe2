import { type Element, isTag, type ParentNode } from 'domhandler'
import { addTable } from '../grid/add-table.ts'
import { countsOnce, sumsRows } from '../grid/cells.ts'
import type { GridRow } from '../grid/types.ts'
import { checkCells } from '../limits.ts'
import { writeRuns } from '../marks/runs.ts'
import { strike } from '../marks/struck.ts'
import { openDocument, type Package } from '../package.ts'
import type { ReadContext, Source } from '../types.ts'
import { diagramsOn, sheetAsides, type TickBox, tickBoxesOn } from './xlsx-asides.ts'
import { lookOf, richRuns } from './xlsx-text.ts'
import { builtInFormat, type CellValue, formatCell } from './xlsx-values.ts'
import {
  all,
  attribute,
  child,
  children,
  first,
  mainPart,
  nameOf,
  relatedPath,
  relationsOf,
  textOf,
  xmlOf,
} from './xml.ts'

type CellReader = (cell: Element) => CellValue

const MOST_COLUMNS = 16_384

export async function readXlsx(source: Source, { content, report }: ReadContext): Promise<void> {
  const files = await openDocument(source)
  const { root, relations, title, related } = await mainPart(files)
  const strings = all(await related('sharedStrings'), 'si').map(richRuns)
  const styles = await related('styles')
  const custom = new Map(
    children(first(styles, 'numFmts')).map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  )
  const fonts = children(first(styles, 'fonts')).map(lookOf)
  const cellStyles = children(first(styles, 'cellXfs')).map(({ attribs: { numFmtId = '0', fontId } }) => ({
    format: custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)),
    look: fonts[Number(fontId)],
  }))
  const from1904 = /^(?:1|true)$/.test(attribute(first(root, 'workbookPr'), 'date1904') ?? '')
  const people = new Map(all(await related('person'), 'person').map(({ attribs }) => [attribs.id, attribs.displayName]))

  function readCell(cell: Element): CellValue {
    const { t: type = 'n', s: style = '0' } = cell.attribs
    const { format = '', look } = cellStyles[Number(style)] ?? {}
    const value = textOf(child(cell, 'v'))
    if (type === 'inlineStr' || (type === 's' && value)) {
      const runs = type === 's' ? strings[Number(value)] : richRuns(child(cell, 'is'))
      return { text: writeRuns(runs?.map((run) => ({ ...look, ...run })) ?? []) }
    }
    if (!value && child(cell, 'f') && type !== 'str')
      content.warn('Some formulas have no saved result. Open it in a spreadsheet program and save it again.')
    const { text, unit } = savedValue(value, type, format)
    return { text: look?.struck ? strike(text) : text, unit }
  }

  function savedValue(value: string, type: string, format: string): CellValue {
    if (!value) return { text: '' }
    if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' }
    return type === 'n' && Number.isFinite(Number(value))
      ? formatCell(Number(value), format, from1904)
      : { text: value }
  }

  content.describe({ title })
  const sheets = all(root, 'sheet')
  for (const [index, element] of sheets.entries()) {
    const { name: sheet = '', state } = element.attribs
    const path = relatedPath(element, relations) ?? ''
    const parts = await relationsOf(files, path)
    const partOf = (kind: string): Promise<ParentNode> =>
      xmlOf(files, parts.find(({ type }) => type === kind)?.path ?? '')
    const rows = await rowsOf(files, path, sheet, readCell, tickBoxesOn(await partOf('vmlDrawing')))
    if (state && state !== 'visible' && rows.length > 0) content.warn(`Its hidden sheet “${sheet}” is read too.`)
    if (sheets.length > 1 && rows.length > 0) content.add({ kind: 'heading', level: 1, sheet, text: sheet })
    addTable({ rows, name: sheet, isData: true }, content)
    for (const block of await sheetAsides(partOf, rows, people)) content.add({ ...block, sheet })
    for (const line of await diagramsOn(files, parts)) content.add({ ...line, sheet })
    await report({ stage: 'reading', done: index + 1, total: sheets.length, unit: 'sheet' })
  }
}

function columnOf(reference: string): number {
  return (
    Math.min(
      [...reference.replace(/[^A-Z]/g, '')].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      MOST_COLUMNS,
    ) - 1
  )
}

function cellsOf(row: Element, readCell: CellReader): Pick<GridRow, 'cells' | 'sums' | 'units'> {
  const cells: string[] = []
  const sums: number[] = []
  let units: GridRow['units']
  let column = -1
  for (const cell of children(row, 'c')) {
    column = cell.attribs.r ? columnOf(cell.attribs.r) : column + 1
    const { text, unit } = readCell(cell)
    if (text) cells[column] = text
    if (unit) units = Object.assign(units ?? [], { [column]: unit })
    if (sumsRows(textOf(child(cell, 'f')))) sums.push(column)
  }
  return { cells, sums, units }
}

async function rowsOf(
  files: Package,
  path: string,
  sheet: string,
  readCell: CellReader,
  tickBoxes: TickBox[],
): Promise<GridRow[]> {
  const grid = new Map<number, string[]>()
  const marks = new Map<number, Pick<GridRow, 'hidden' | 'sums' | 'units'>>()
  let number = 0
  const root = await xmlOf(files, path, (row) => {
    if (nameOf(row) !== 'row' || !row.parent || !isTag(row.parent) || nameOf(row.parent) !== 'sheetData') return
    number = Number(row.attribs.r) || number + 1
    const { cells, ...facts } = cellsOf(row, readCell)
    marks.set(number, { ...facts, hidden: /^(?:1|true)$/.test(row.attribs.hidden ?? '') })
    if (cells.length > 0) grid.set(number, cells)
    // A sheet's whole tree would take thirty times its size.
    row.parent.children = []
  })
  checkCells([...grid.values()].reduce((sum, { length }) => sum + length, 0))
  for (const { attribs } of all(first(root, 'mergeCells'), 'mergeCell')) spreadMerged(grid, attribs.ref ?? '')
  for (const { row, column, text } of tickBoxes.filter(({ column }) => column < MOST_COLUMNS)) {
    const cells = grid.get(row) ?? []
    // The cell under a box often holds the box's own state.
    cells[column] = `${cells[column]?.replace(/^(?:TRUE|FALSE)$/, '') ?? ''}${text}`
    grid.set(row, cells)
  }
  // One empty row stands for any gap: it is what parts two tables on a sheet.
  return [...grid]
    .sort(([a], [b]) => a - b)
    .flatMap(([row, cells]) => [
      ...(grid.has(row - 1) ? [] : [{ cells: [] }]),
      { cells: Array.from(cells, (text) => text ?? ''), position: { sheet, row }, ...marks.get(row) },
    ])
}

const WIDEST_MERGE = 50

function spreadMerged(grid: Map<number, string[]>, range: string): void {
  const [from = '', to = ''] = range.split(':')
  const [top = 0, bottom = 0] = [from, to].map((corner) => Number(corner.replace(/\D/g, '')))
  const left = columnOf(from)
  const text = grid.get(top)?.[left]
  if (!text || countsOnce(text)) return
  for (let row = top; row <= bottom && grid.has(row); row++) {
    for (let column = left; column <= Math.min(columnOf(to), left + WIDEST_MERGE); column++)
      (grid.get(row) ?? [])[column] = text
  }
}
