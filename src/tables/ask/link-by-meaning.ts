import { currencyNamed } from '#language/currencies.ts'
import { dot } from '#shared/dot.ts'
import type { Match } from '#shared/table-plan.ts'
import { commonestTexts } from '../columns.ts'
import type { Column, Table } from '../types.ts'
import { spacedHeading } from '../typing/headings.ts'
import { titleOf } from './link-columns.ts'
import { type Links, type Span, textOf, unlinked } from './links.ts'
import type { Asking } from './question.ts'
import { isTicks } from './settled.ts'

export interface Meant {
  links: Links
  /** The values that come closest to the words that are still left over. */
  nearest: Match[]
}

interface Near<Item> {
  item: Item
  near: number
}

interface Nearest {
  values: Near<Match>[]
  headings: Near<Column>[]
  titles: Near<string>[]
}

/** Cosines of single words. Under these, two words are only of one field. */
const LEAST = { value: 0.56, column: 0.5, ticks: 0.4, name: 0.45 }
/** Values this near to the best are meant too. */
const LEVEL = 0.04
const MOST_VALUES = 150
const MOST_NEAREST = 8

const vectors = new WeakMap<Table, { id: string; of: Map<string, Float32Array> }>()

/** Links what spelling could not: "petrol" to the category Fuel, or "customers" to the column Client. */
export async function linkByMeaning(links: Links, asking: Asking): Promise<Meant> {
  const { table, words } = links
  const places = unlinked(links).filter(
    (at) => words[at]?.kind !== 'asking' && !words[at]?.period && !currencyNamed(words[at]?.text ?? ''),
  )
  const things = places.filter((at) => words[at]?.kind === 'thing')
  // In "supermarkets: Aldi and Lidl" the names say which are meant.
  const isSpelled = ({ column }: Match): boolean =>
    links.values.some(({ matches, isWeak }) => !isWeak && matches[0]?.column === column)
  const values = things.length > 0 ? valuesOf(table).filter((match) => !isSpelled(match)) : []
  if (places.length === 0 || !asking.embedder) return { links, nearest: values.slice(0, MOST_NEAREST) }
  const headings = table.columns.filter(
    (column) => !column.derived && column.role !== 'code' && !(column.role === 'status' && isTicks(column)),
  )
  const titles = [
    titleOf(table).replace(/\d+/g, ''),
    ...table.columns.filter(({ role }) => role === 'code').map(({ name }) => name),
  ]
  const known = await vectorsOf(
    table,
    [...values.map(wording), ...headings.map(({ name }) => spacedHeading(name)), ...titles],
    asking,
  )
  const spans = places.map((at): Span => ({ from: at, to: at + 1 }))
  const asked = await asking.embedder.embed(
    spans.map((span) => textOf(words, span)),
    { signal: asking.signal },
  )

  const meant: Meant = {
    links: { ...links, values: [...links.values], columns: [...links.columns], resembling: [] },
    nearest: [],
  }
  for (const [at, span] of spans.entries()) {
    const ranked = <Item>(items: Item[], text: (item: Item) => string): Near<Item>[] =>
      items
        .map((item) => ({ item, near: dot(asked[at] ?? [], known.get(text(item)) ?? []) }))
        .sort((a, b) => b.near - a.near)
    addNearest(meant, span, {
      values: things.includes(span.from) ? ranked(values, wording) : [],
      headings: ranked(headings, ({ name }) => spacedHeading(name)),
      titles: ranked(titles, String),
    })
  }
  meant.links.values.sort((a, b) => a.from - b.from)
  meant.links.naming = [...links.naming, ...meant.links.resembling]
  return meant
}

/** Links one word to whatever is near enough to it, and by the widest margin. */
function addNearest(meant: Meant, span: Span, { values, headings, titles }: Nearest): void {
  const { links } = meant
  const kind = links.words[span.from]?.kind
  const doubt = kind === 'filler' ? 0.1 : 0
  const [[value], [heading], [title]] = [values, headings, titles]
  const margins = [
    (value?.near ?? 0) - LEAST.value,
    (heading?.near ?? 0) - (heading && isTicks(heading.item) ? LEAST.ticks : LEAST.column) - doubt,
    (title?.near ?? 0) - LEAST.name - doubt,
  ]
  const best = margins.indexOf(Math.max(0, ...margins))
  if (best === 0 && value) {
    const matches = values
      .filter((one) => one.near >= value.near - LEVEL && one.item.column === value.item.column)
      .map(({ item }) => item)
    links.values.push({
      ...span,
      matches,
      strength: Math.min(0.8, value.near),
      isWeak: false,
      leads: true,
      isWhole: true,
    })
  } else if (best === 1 && heading)
    links.columns.push({ ...span, column: heading.item, strength: 0.35, isWeak: kind !== 'thing' })
  else if (best === 2) links.resembling.push(span.from)
  else if (meant.nearest.length === 0) meant.nearest = values.slice(0, MOST_NEAREST).map(({ item }) => item)
}

const wording = ({ text }: Match): string =>
  text
    .toLowerCase()
    .replace(/\S*\d\S*/g, '')
    .trim()

/** The values that a word may stand for: those of the columns with the fewest, and of each the commonest. */
function valuesOf({ columns }: Table): Match[] {
  const texts = columns.filter(({ kind, derived, role }) => kind === 'text' && !derived && role !== 'code')
  return texts
    .toSorted((a, b) => a.texts.length - b.texts.length)
    .flatMap((column) =>
      commonestTexts(column)
        .slice(0, MOST_VALUES)
        .map((text): Match => ({ column: column.name, how: 'is', text })),
    )
    .filter((match) => /\p{L}{3}/u.test(wording(match)) && match.text.length < 80)
    .slice(0, MOST_VALUES)
}

/** Vectors for a table's own texts, which are kept as long as the table is. */
export async function vectorsOf(
  table: Table,
  texts: string[],
  { embedder, signal }: Asking,
): Promise<Map<string, Float32Array>> {
  if (!embedder) return new Map()
  const kept = vectors.get(table)
  const known = kept?.id === embedder.id ? kept.of : new Map<string, Float32Array>()
  vectors.set(table, { id: embedder.id, of: known })
  const lacking = [...new Set(texts)].filter((text) => !known.has(text))
  const made = lacking.length > 0 ? await embedder.embed(lacking, { signal }) : []
  for (const [at, vector] of made.entries()) known.set(lacking[at] ?? '', vector)
  return known
}
