import { words } from '#language/words.ts'
import type { Match } from '#shared/table-plan.ts'
import type { Column } from '../types.ts'

const MOST_CELLS = 5000
const SHORTEST = { joined: 6, squeezed: 4 }

export const withoutVowels = (text: string): string => text.replace(/(?<=.)[aeiou]/g, '')

/** As "amznmktplace" opens with "amazon". */
export function opensSqueezed(word: string, name: string): boolean {
  const squeezed = withoutVowels(name)
  return squeezed.length >= SHORTEST.squeezed && squeezed !== name && word.startsWith(squeezed)
}

/**
 * One shop has several names on a statement: "GO OUTDOORS 12" and "GOOUTDOORS.CO.UK", or "AMAZON" and "AMZNMKTPLACE".
 * These match the cells beside those `found` that open with the name, spaced otherwise or without its vowels.
 */
export function otherSpellings(name: string[], column: Column, found: number[]): Match[] {
  if (column.texts.length > MOST_CELLS) return []
  const [joined, known] = [name.join(''), new Set(found)]
  const openings = column.texts.flatMap((text, place) => {
    const own = known.has(place) ? [] : words(text)
    const [first = ''] = own
    if (opensSqueezed(first, joined)) return first
    const count =
      own.findIndex((_, at) =>
        own
          .slice(0, at + 1)
          .join('')
          .startsWith(joined),
      ) + 1
    const isRespaced = joined.length >= SHORTEST.joined && (name.length > 1 || count > 1)
    return count > 0 && isRespaced ? own.slice(0, count).join(' ') : []
  })
  return [...new Set(openings)].map((text) => ({ column: column.name, how: 'has', text: text.toUpperCase() }))
}
