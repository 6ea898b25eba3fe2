import { fold } from '#language/words.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { kindOf } from './file-kinds.ts'

/** An empty text lets everything through. */
export interface Filters {
  project: string
  kind: string
  tag: string
}

export const NO_FILTERS: Filters = { project: '', kind: '', tag: '' }

type Order = (a: DocumentRow, b: DocumentRow) => number

/** "Page 9" comes before "Page 10". */
const { compare } = new Intl.Collator(undefined, { numeric: true })
const byName: Order = (a, b) => compare(a.name, b.name)

export const changedAt = ({ addedAt, updatedAt = addedAt }: DocumentRow): number => updatedAt

const ORDERS = {
  Newest: (a, b) => changedAt(b) - changedAt(a),
  Oldest: (a, b) => changedAt(a) - changedAt(b),
  Name: byName,
  Type: (a, b) => compare(kindOf(a), kindOf(b)) || byName(a, b),
  Largest: (a, b) => b.bytes - a.bytes,
} satisfies Record<string, Order>

export type Sort = keyof typeof ORDERS

export const SORTS = Object.keys(ORDERS) as Sort[]

/** Takes the oldest first, as the library lists them. Among equals, the later comes first. */
export function arrange(documents: DocumentRow[], { project, kind, tag }: Filters, sort: Sort): DocumentRow[] {
  return documents
    .filter(
      (document) =>
        (!project || document.projectId === project) &&
        (!kind || kindOf(document) === kind) &&
        (!tag || document.tags?.includes(tag)),
    )
    .reverse()
    .sort(ORDERS[sort])
}

/** Those with every typed word in their name or their tags. */
export function named(documents: DocumentRow[], typed: string): DocumentRow[] {
  const wanted = fold(typed).split(/\s+/)
  return documents.filter(({ name, tags = [] }) => {
    const labels = fold([name, ...tags].join(' '))
    return wanted.every((word) => labels.includes(word))
  })
}

const distinct = (values: string[]): string[] => [...new Set(values)].sort(compare)

export const tagsIn = (documents: DocumentRow[]): string[] => distinct(documents.flatMap(({ tags = [] }) => tags))

export const kindsIn = (documents: DocumentRow[]): string[] => distinct(documents.map(kindOf))
