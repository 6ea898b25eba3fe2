import type { Block } from '#shared/document-content.ts'
import { joinLines } from '../join-lines.ts'
import { shareOf } from '../statistics.ts'
import { addTable } from '../table/add-table.ts'
import type { GridRow } from '../table/types.ts'
import type { ReadContext } from '../types.ts'
import { regionsOf } from './columns.ts'
import { separateFurniture } from './furniture.ts'
import { linesOf } from './lines.ts'
import { isCutOff, paragraphsOf } from './paragraphs.ts'
import { type Style, styleOf } from './style.ts'
import { type Column, overlap, rowsOf, sectionsOf } from './tables.ts'
import type { Line, PageText } from './types.ts'

interface Table {
  columns: Column[]
  rows: GridRow[]
}

type Part = Block | Table

/** Finds the structure of text that has only places on pages, as PDF and OCR give it. */
export function addPages(pages: PageText[], { content }: ReadContext): void {
  const style = styleOf(pages)
  const parts: Part[] = []
  let openTable: Table | undefined
  separateFurniture(pages, style.size).forEach(({ page, top, body, bottom }, index) => {
    const furniture = ({ text }: Line): Block => ({ kind: 'paragraph', text, page, furniture: true })
    const main = partsOf(body, page, style)
    const [first] = main
    const last = main.at(-1)
    const goesOn = openTable && first && 'rows' in first && isAligned(first, openTable)
    if (goesOn) openTable?.rows.push(...first.rows)
    if (!goesOn || last !== first) openTable = last && 'rows' in last ? last : undefined
    const turned = pages[index]?.layers.slice(1).flatMap((spans) => partsOf(linesOf(spans), page, style)) ?? []
    parts.push(...top.map(furniture), ...main.slice(goesOn ? 1 : 0), ...turned, ...bottom.map(furniture))
  })
  for (const part of parts) {
    if ('rows' in part) addTable(part, content)
    else content.add(part)
  }
}

function partsOf(body: Line[], page: number, style: Style): Part[] {
  const parts: Part[] = []
  for (const { lines, columns } of regionsOf(body).flatMap(sectionsOf)) {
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

function isAligned(table: Table, other: Table): boolean {
  const meets = (column: Column, index: number): boolean => overlap(column, other.columns[index] ?? column) > 0
  return table.columns.length === other.columns.length && shareOf(table.columns, meets) === 1
}
