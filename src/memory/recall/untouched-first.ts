import type { MemoryRow } from '#storage/tables/memories.ts'
import { chanceOfSort, type Reader } from '../reading/reader.ts'
import { clausesOf } from '../reading/split.ts'

const MOST_CLAUSES = 4
/** By how much, in cosine, a clause must be nearer than the others. */
const LEAD = 0.08

/**
 * An update may change one clause of a note. After "the callout is 85 now", "vet is Siobhan, callout 65" still names
 * the vet, and so leads for a question about that clause.
 */
export async function untouchedFirst(notes: MemoryRow[], question: string, reader: Reader): Promise<MemoryRow[]> {
  const [newer, older, ...others] = notes
  const clauses = older ? clausesOf(older.text) : []
  if (!newer || !older || newer.pinned || newer.schedule || clauses.length < 2 || clauses.length > MOST_CLAUSES)
    return notes
  if (chanceOfSort(await reader.gist(newer.text), 'ending', 'cancellation') > 1 / 3) return notes
  const [asked, changed] = [await nearest(question, clauses, reader), await nearest(newer.text, clauses, reader)]
  const fitsBetter =
    asked && (await reader.nearness(question, [asked])) > (await reader.nearness(question, [newer.text]))
  return fitsBetter && changed && asked !== changed ? [older, newer, ...others] : notes
}

async function nearest(text: string, clauses: string[], reader: Reader): Promise<string | undefined> {
  const cosines = await Promise.all(clauses.map((clause) => reader.nearness(text, [clause])))
  const [best = 0, second = 0] = cosines.toSorted((a, b) => b - a)
  return best - second >= LEAD ? clauses[cosines.indexOf(best)] : undefined
}
