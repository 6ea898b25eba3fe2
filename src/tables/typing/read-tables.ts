import { currencyNamed } from '#language/currencies.ts'
import { unitNamed } from '#language/units.ts'
import type { Block, DocumentContent, DocumentTable } from '#shared/document-content.ts'
import { isSheet } from '#shared/is-sheet.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { cellsOf, textAt, valueAt } from '../columns.ts'
import type { Cells, Column, Origin, Source, Table } from '../types.ts'
import { mayLackRows } from './missed-rows.ts'
import { decimalMarkOf } from './read-amounts.ts'
import { dateOrderOf } from './read-dates.ts'
import { totalRows } from './total-rows.ts'
import { type Habits, typeColumn } from './type-column.ts'

const SAMPLE_ROWS = 300

/** A document's tables with their cells typed and their totals set apart. Roles come once their parts are joined. */
export function readTables(document: Pick<DocumentRow, 'id' | 'name' | 'addedAt'>, content: DocumentContent): Table[] {
  const cells = content.tables.flatMap(({ rows }) => rows.slice(0, SAMPLE_ROWS).flat())
  const opening = content.blocks.slice(0, 30).filter(({ kind }) => kind !== 'row')
  const [year] = /(?<!\d)20\d\d(?!\d)/.exec([document.name, ...opening.map(({ text }) => text)].join(' ')) ?? []
  const habits: Habits = {
    decimalMark: decimalMarkOf(cells),
    dateOrder: dateOrderOf([...cells, ...opening.flatMap(({ text }) => text.split(' '))]),
    year: Number(year ?? new Date(document.addedAt).getFullYear()),
  }
  const blocks = content.tables.map((): number[] => [])
  for (const [at, { kind, table }] of content.blocks.entries()) if (kind === 'row') blocks[table ?? -1]?.push(at)
  return content.tables.map((stored, index) => {
    const source: Source = {
      documentId: document.id,
      documentName: document.name,
      table: index,
      name: stored.name,
      isData: isSheet(content),
    }
    const table = typeTable(stored, originsOf(source, stored, blocks[index] ?? [], content.blocks), {
      ...habits,
      decimalMark: habits.decimalMark ?? stored.decimalMark,
    })
    return {
      ...table,
      sources: [source],
      title: titleAbove(content.blocks, blocks[index]?.[0] ?? 0),
      incomplete: mayLackRows(content, blocks[index] ?? []),
    }
  })
}

function titleAbove(blocks: Block[], first: number): string {
  const above = blocks
    .slice(Math.max(0, first - 2), first)
    .filter(({ kind, text }) => kind !== 'row' && text.length < 80)
  return above.map(({ text }) => text).join(' ')
}

function originsOf(source: Source, { rows, hidden }: DocumentTable, places: number[], blocks: Block[]): Origin[] {
  const hiddenRows = new Set(hidden)
  return rows.map((_, index) => {
    const block = places[index] ?? 0
    const { page, pageLabel, slide, sheet, row, text = '' } = blocks[block] ?? {}
    return {
      source,
      index,
      block,
      text,
      position: { page, pageLabel, slide, sheet, row },
      hidden: hiddenRows.has(index),
    }
  })
}

function typeTable(
  { columns: headings, rows, sums }: DocumentTable,
  origins: Origin[],
  habits: Habits,
): Omit<Table, 'sources'> {
  const names = headings.map((name, at) => (headings.indexOf(name) === at ? name : `${name} (${at + 1})`))
  const all = names.map((name, at) =>
    typeColumn(name, withNarrowDigits(cellsOf(rows.length, (row) => rows[row]?.[at] ?? '')), habits),
  )
  const totals = totalRows(all, rows.length, sums)
  const isFiller = fillerRows(all)
  const kept = origins.filter(({ index }) => !totals.has(index) && !isFiller(index))
  const retyped = (column: Column): Column =>
    typeColumn(
      column.name,
      cellsOf(kept.length, (row) => textAt(column, kept[row]?.index ?? 0)),
      habits,
    )
  const [first, ...others] = kept.length < origins.length ? all.map(retyped) : all
  return {
    columns: first ? [filledDown(first), ...others] : [],
    origins: kept,
    notes: totals.size > 0 ? ['The table’s own totals are left out.'] : [],
  }
}

function withNarrowDigits({ texts, codes }: Cells): Cells {
  return { codes, texts: texts.map((text) => (/[０-９]/.test(text) ? text.normalize('NFKC') : text)) }
}

/** Rows with no figure or date that are no entry either: a line of units, a rule of dashes, or a month's name over its rows. */
function fillerRows(columns: Column[]): (row: number) => boolean {
  const typed = columns.filter(({ kind }) => kind !== 'text')
  const isUnit = (text: string): boolean =>
    /^[([].*[)\]]$/.test(text) || Boolean(unitNamed(text) ?? currencyNamed(text))
  return (row) => {
    if (typed.length === 0 || typed.some((column) => !Number.isNaN(valueAt(column, row)))) return false
    const worded = columns.filter((column) => /[\p{L}\p{N}\p{Sc}]/u.test(textAt(column, row)))
    return (
      worded.every(({ kind }) => kind !== 'text') || (row === 0 && typed.some((column) => isUnit(textAt(column, row))))
    )
  }
}

/** A statement gives a date once for all of that day's rows, and a report a year once for all of that year's. */
function filledDown(column: Column): Column {
  const isTime = column.kind === 'date' || (column.kind === 'text' && /^(?:year|month|week)$/i.test(column.name))
  if (!isTime || !column.texts.includes('')) return column
  const [codes, values] = [column.codes.slice(), column.values.slice()]
  for (let row = 1; row < codes.length; row++) {
    if (textAt(column, row)) continue
    codes.copyWithin(row, row - 1, row)
    values.copyWithin(row, row - 1, row)
  }
  return { ...column, codes, values }
}
