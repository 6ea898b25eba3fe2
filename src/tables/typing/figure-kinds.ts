import { type Classifier, defineClassifier, type Embedding } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import type { Role, Table } from '../types.ts'
import { roleOfHeading, spacedHeading } from './headings.ts'

const KINDS = ['amount', 'quantity', 'other'] as const
const LEAST_CHANCE = 0.6
const MOST_HEADINGS = 60

const kindOf: Classifier<(typeof KINDS)[number]> = defineClassifier(
  KINDS,
  import.meta.glob<StoredHead>('./figure-kind/heads/*.json', { import: 'default' }),
)

/** By name, the roles of columns of figures whose headings are no term of bookkeeping, as "Proceeds" and "Crates" are not. */
export async function rolesByMeaning(parts: Table[], embedder?: Embedding): Promise<Map<string, Role>> {
  const unknown = parts
    .flatMap(({ columns }) => columns)
    .filter(({ kind, unit, currency, name }) => kind === 'number' && !unit && !currency && !roleOfHeading(name, kind))
  const names = [...new Set(unknown.map(({ name }) => name))].slice(0, MOST_HEADINGS)
  const guesses = names.length > 0 ? await kindOf(names.map(spacedHeading), embedder) : []
  return new Map(
    guesses.flatMap(({ label, probability }, at) =>
      label !== 'other' && probability >= LEAST_CHANCE ? [[names[at] ?? '', label]] : [],
    ),
  )
}
