import { withoutFence } from './clean-text.ts'
import { addCode } from './code.ts'
import type { ContentBuilder } from './content-builder.ts'
import { addTable } from './grid/add-table.ts'
import { parseJson } from './parse-json.ts'
import type { ReadContext } from './types.ts'

const MOST_COLUMNS = 60

export function readJson(saved: string, { content }: ReadContext): void {
  const text = withoutFence(saved)
  const value = parseJson(text) ?? parseJson(`[${text.trim().split(/\n\s*/).join()}]`)
  if (value === undefined) {
    content.warn('It is not valid JSON, so it was read as plain text.')
    addCode(text, content)
  } else if (isNested(value) && !isFlat(value)) addValue(value, [], content)
  else content.add({ kind: 'paragraph', text: textOf(value) })
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null
const isRecord = (value: unknown): value is object => isNested(value) && !Array.isArray(value)
const isFlat = (value: unknown): boolean => !isNested(value) || (Array.isArray(value) && !value.some(isNested))
const textOf = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value ?? ''))

/** Undefined if the record holds a list of records, which no row could. */
function cellsOf(record: object, prefix = ''): [string, string][] | undefined {
  const cells = Object.entries(record).map(([key, value]): [string, string][] | undefined =>
    isFlat(value) ? [[prefix + key, textOf(value)]] : isRecord(value) ? cellsOf(value, `${prefix}${key} `) : undefined,
  )
  return cells.includes(undefined) ? undefined : cells.flatMap((pairs) => pairs ?? [])
}

function addRecords(list: unknown[], name: string, content: ContentBuilder): boolean {
  const records = list.map((item) => (isRecord(item) ? cellsOf(item) : undefined))
  const columns = [...new Set(records.flatMap((cells) => cells?.map(([column]) => column) ?? []))]
  if (records.includes(undefined) || columns.length < 2 || columns.length > MOST_COLUMNS) return false
  const rows = records
    .map((cells) => new Map(cells))
    .map((cells) => ({ cells: columns.map((column) => cells.get(column) ?? '') }))
  addTable({ name, rows: [{ cells: columns, isHeader: true }, ...rows] }, content)
  return true
}

function addValue(value: object, path: string[], content: ContentBuilder): void {
  if (Array.isArray(value) && addRecords(value, path.join(' '), content)) return
  const fields = Object.entries(value).map(([key, inner]): [string, unknown] => [
    Array.isArray(value) ? `Item ${Number(key) + 1}` : key,
    inner,
  ])
  for (const [key, inner] of fields)
    if (isFlat(inner)) content.add({ kind: 'paragraph', text: `${key}: ${textOf(inner)}` })
  for (const [key, inner] of fields.filter((field) => !isFlat(field[1]))) {
    content.add({ kind: 'heading', level: path.length + 1, text: key })
    addValue(Object(inner), [...path, key], content)
  }
}
