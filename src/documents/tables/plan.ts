import { contentTerms } from '#search/terms.ts'
import type { DocumentTable } from '#shared/document-content.ts'
import { fold, words } from '#shared/text/words.ts'
import { isNumeric, numbersOf } from './numbers.ts'

export type Operation = 'count' | 'sum' | 'average' | 'highest' | 'lowest' | 'list'

export interface Condition {
  /** For the working: "Region is North". */
  description: string
  holds(row: number): boolean
}

export interface Plan {
  operation: Operation
  /** The column that is added up or compared. */
  measure?: number
  /** The column by whose values the rows are grouped. */
  group?: number
  conditions: Condition[]
  /** How many of the question's terms the table accounts for. */
  fit: number
}

const OPERATIONS: [Operation, RegExp][] = [
  ['average', /\b(?:average|mean|avg)\b/],
  ['highest', /\b(?:highest|largest|biggest|greatest|maximum|max|(?<!at )most(?: expensive)?)\b/],
  ['lowest', /\b(?:lowest|smallest|minimum|min|(?<!at )least|fewest|cheapest)\b/],
  ['count', /\b(?:how many|count|number of)\b/],
  ['sum', /\b(?:sum|total|add up|altogether|combined|how much)\b/],
  ['list', /^(?:list|show|find|give me|which)\b/],
]
const COMPARISONS: [string, RegExp, (value: number, bound: number) => boolean][] = [
  ['at least', /at least|>=|no less than/, (value, bound) => value >= bound],
  ['at most', /at most|<=|no more than/, (value, bound) => value <= bound],
  ['over', /over|above|more than|greater than|higher than|exceed(?:s|ing)?|after|>/, (value, bound) => value > bound],
  ['under', /under|below|less than|fewer than|lower than|before|</, (value, bound) => value < bound],
]
const COMPARISON = new RegExp(
  `(?<=^|\\s)(${COMPARISONS.map(([, form]) => form.source).join('|')}) ?\\p{Sc}?(-?\\d[\\d,]*(?:\\.\\d+)?)`,
  'gu',
)
const MONTHS = 'january february march april may june july august september october november december'.split(' ')
/** Words that a question about any table may have. */
const GENERAL = new Set(
  contentTerms(`many much count number sum total add up altogether combined average mean avg highest largest biggest greatest maximum max most expensive
  lowest smallest minimum min least fewest cheapest list show find give all row rows entry entries record records item line table sheet spreadsheet file csv column value
  per each every overall across equal equals not no than please tell listed made make spend spent sold got get`),
)

export function operationOf(question: string): Operation | undefined {
  return OPERATIONS.find(([, form]) => form.test(fold(question)))?.[0]
}

/** Undefined unless the table accounts for the question: a word left over may be a condition, and to ignore it would give a wrong figure. */
export function planFor(question: string, table: DocumentTable, tableName: string): Plan | undefined {
  const columns = table.columns.map((name, index) => {
    const cells = table.rows.map((row) => row[index] ?? '')
    return {
      index,
      name,
      cells,
      terms: contentTerms(name.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')),
      numeric: isNumeric(cells),
    }
  })
  const asked = fold(question)
  const compared = comparisons(asked, columns)
  const matched = valueConditions(asked.replace(COMPARISON, ' '), columns)
  const terms = contentTerms(matched.rest)
  const named = columns.filter((column) => share(column, terms) > 0).sort((a, b) => share(b, terms) - share(a, terms))
  const known = [...named.flatMap((column) => column.terms), ...contentTerms(tableName.replace(/[_.-]/g, ' '))]
  const left = terms.filter((term) => !known.includes(term) && !GENERAL.has(term))
  const conditions = [...(compared ?? []), ...matched.conditions]
  // What the rows are called ("How many orders…") need not be written in the table.
  const rowNoun = contentTerms(
    /(?:how many|number of|which|list(?: all)?(?: the)?|show(?: me)?(?: all)?(?: the)?|all) (\S+)/.exec(asked)?.[1] ??
      '',
  )
  const fit = terms.filter((term) => known.includes(term)).length + conditions.length + Number(/\brows?\b/.test(asked))
  if (!compared || fit === 0 || left.some((term) => !rowNoun.includes(term))) return undefined
  return withOperation(asked, { conditions, fit }, named, columns)
}

interface Column {
  index: number
  name: string
  cells: string[]
  terms: string[]
  numeric: boolean
}

const share = ({ terms }: Column, asked: string[]): number =>
  terms.filter((term) => asked.includes(term)).length / (terms.length || 1)

/** Numbers that name a row and measure nothing: an id, a year, or a first column that counts up. */
function isLabel({ index, name, cells }: Column): boolean {
  const countsUp =
    index === 0 &&
    cells.every((cell, row) => /^\d+$/.test(cell) && (row === 0 || Number(cell) > Number(cells[row - 1])))
  return countsUp || /\b(?:id|no|year|zip|code)\b/i.test(name)
}

function withOperation(
  asked: string,
  base: Pick<Plan, 'conditions' | 'fit'>,
  named: Column[],
  columns: Column[],
): Plan | undefined {
  const operation = operationOf(asked)
  const measures = columns.filter((column) => column.numeric && !isLabel(column))
  const free = named.filter(
    (column) =>
      column.numeric && !base.conditions.some(({ description }) => description.startsWith(`${column.name} is`)),
  )
  const measure =
    free.find((column) => measures.includes(column)) ??
    free[0] ??
    named.find(({ numeric }) => numeric) ??
    (measures.length === 1 ? measures[0] : undefined)
  const by = contentTerms(
    /\b(?:per|by|for each|in each) (.+)/.exec(asked)?.[1] ??
      (/\b(?:total|average|most|fewest)\b/.test(asked) ? (/^(?:which|what) (\S+)/.exec(asked)?.[1] ?? '') : ''),
  )
  const group = named.find((column) => !column.numeric && share(column, by) > 0)?.index
  if (operation === 'list')
    return base.conditions.length > 0 || /\ball\b/.test(asked) ? { ...base, operation } : undefined
  if (operation !== 'count') return operation && measure && { ...base, operation, measure: measure.index, group }
  // "How many units…" adds up the column of units; "How many orders…" counts rows.
  const counted = free.find(
    (column) =>
      measures.includes(column) &&
      share(column, contentTerms(/(?:how many|number of) (\S+(?: \S+)?)/.exec(asked)?.[1] ?? '')) > 0,
  )
  return { ...base, operation: counted ? 'sum' : 'count', measure: counted?.index, group }
}

/** Undefined if a comparison names no column. Each goes with the column that is named nearest to it. */
function comparisons(asked: string, columns: Column[]): Condition[] | undefined {
  const numeric = columns.filter((column) => column.numeric)
  const conditions = Array.from(asked.matchAll(COMPARISON), ({ 0: whole, 1: said = '', 2: figure = '', index }) => {
    const around = [
      ...contentTerms(asked.slice(index + whole.length)).slice(0, 1),
      ...contentTerms(asked.slice(0, index)).reverse(),
    ]
    const column =
      around.map((term) => numeric.find(({ terms }) => terms.includes(term))).find(Boolean) ??
      (numeric.length === 1 ? numeric[0] : undefined)
    const [name, , test] = COMPARISONS.find(([, form]) => form.test(said)) ?? []
    const [values, bound] = [numbersOf(column?.cells ?? []), Number(figure.replaceAll(',', ''))]
    return (
      column &&
      test && {
        description: `${column.name} is ${name} ${figure}`,
        holds: (row: number) => test(values[row] ?? Number.NaN, bound),
      }
    )
  })
  return conditions.includes(undefined) ? undefined : conditions.filter((condition) => condition !== undefined)
}

/** Conditions from the cell values, months and years that the question mentions, and the question without them. */
function valueConditions(asked: string, columns: Column[]): { conditions: Condition[]; rest: string } {
  let rest = ` ${words(asked).join(' ')} `
  const conditions: Condition[] = []
  const mentions = columns
    .flatMap((column) => [...new Set(column.cells)].flatMap((cell) => keysOf(cell).map((key) => ({ column, key }))))
    .filter(
      ({ key, column }) =>
        key.length > 1 &&
        rest.includes(` ${key} `) &&
        contentTerms(key).some((term) => !GENERAL.has(term) && !column.terms.includes(term)),
    )
    .sort(
      (a, b) =>
        b.key.length - a.key.length || share(b.column, contentTerms(asked)) - share(a.column, contentTerms(asked)),
    )
  const chosen: { column: Column; key: string; negated: boolean }[] = []
  for (const { column, key } of mentions) {
    const at = rest.indexOf(` ${key} `)
    if (at >= 0)
      chosen.push({
        column,
        key,
        negated: /(?:\bnot|n't|\bexcept|\bexcluding|\bother than|\boutside)(?: \w+){0,2}$/.test(rest.slice(0, at)),
      })
    rest = rest.replace(` ${key} `, ' ')
  }
  for (const column of new Set(chosen.map((mention) => mention.column))) {
    const own = chosen.filter((mention) => mention.column === column)
    const negated = own.some((mention) => mention.negated)
    // A month and a year must both hold, where two months are alternatives.
    const kinds = [
      own.filter(({ key }) => MONTHS.includes(key)),
      own.filter(({ key }) => !MONTHS.includes(key)),
    ].filter((kind) => kind.length > 0)
    const has = (row: number): boolean =>
      kinds.every((kind) => kind.some(({ key }) => keysOf(column.cells[row] ?? '').includes(key)))
    conditions.push({
      description: `${column.name} is ${negated ? 'not ' : ''}${kinds.map((kind) => kind.map(({ key }) => `“${key}”`).join(' or ')).join(' and ')}`,
      holds: (row) => has(row) !== negated,
    })
  }
  return { conditions, rest: rest.replace(/\b(?:except|excluding|other|outside|\w+n't)\b/g, ' ') }
}

/** The forms in which a question may mention a cell. */
function keysOf(cell: string): string[] {
  const [, year, month] = /^(\d{4})-(\d\d)(?:-|$)/.exec(cell) ?? []
  return [words(cell).join(' '), ...(year ? [year, MONTHS[Number(month) - 1] ?? ''] : [])]
}
