import type { LoreBook, LoreEntry } from '#shared/character.ts'
import { type KeyMatch, loreByKeys, meetsSecondaryRule, scannerOf } from './by-keys.ts'
import type { Nearness } from './lore-index.ts'

const LEAST_COSINE = 0.2
const MOST_BY_MEANING = 2
/** When the budget is reached, entries go from the end of this list, and by their priority within each kind. */
const CAUSES: (KeyMatch['cause'] | 'meaning')[] = ['constant', 'message', 'meaning', 'history', 'lore']

/** The entries for one turn, in the author's order, within a budget in characters. The first is sent even if it alone is over. */
export function chooseLore(book: LoreBook, messages: string[], nearness: Nearness, budget: number): LoreEntry[] {
  const byKeys = loreByKeys(book, messages)
  const scan = scannerOf(book, messages)
  const byMeaning = [...nearness]
    .filter(([, cosine]) => cosine >= LEAST_COSINE)
    .flatMap(
      ([id]) =>
        book.entries.find((entry) => entry.id === id && entry.enabled && meetsSecondaryRule(entry, scan(entry))) ?? [],
    )
    .slice(0, MOST_BY_MEANING)
  const priority = ({ priority, order }: LoreEntry): number => priority ?? order
  const wanted = CAUSES.flatMap((cause) =>
    cause === 'meaning'
      ? byMeaning
      : byKeys
          .filter((match) => match.cause === cause)
          .map(({ entry }) => entry)
          .sort((a, b) => priority(b) - priority(a)),
  )
  const chosen: LoreEntry[] = []
  let used = 0
  for (const entry of new Set(wanted)) {
    if (chosen.length > 0 && used + entry.text.length > budget) continue
    chosen.push(entry)
    used += entry.text.length
  }
  return chosen.sort((a, b) => a.order - b.order)
}
