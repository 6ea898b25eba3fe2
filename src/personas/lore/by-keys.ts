import type { LoreBook, LoreEntry } from '#shared/character.ts'
import { type KeyMatcher, keyMatcher } from './key-matcher.ts'

/** The user's message and the reply before it. */
const DEFAULT_SCAN_DEPTH = 2
const RECURSION_STEPS = 3

export interface KeyMatch {
  entry: LoreEntry
  /** `message` is the one being answered, `history` an earlier one, `lore` the text of another entry. */
  cause: 'constant' | 'message' | 'history' | 'lore'
}

/** Looks for keys in as many of the last messages as an entry, or else its book, says. */
export function scannerOf(book: LoreBook, messages: string[]): (entry: Pick<LoreEntry, 'scanDepth'>) => KeyMatcher {
  const matchers = new Map<number, KeyMatcher>()
  return ({ scanDepth }) => {
    const depth = scanDepth ?? book.scanDepth ?? DEFAULT_SCAN_DEPTH
    const matcher = matchers.get(depth) ?? keyMatcher(messages.slice(Math.max(0, messages.length - depth)).join('\n'))
    matchers.set(depth, matcher)
    return matcher
  }
}

/** The entries that the card specification calls up. `messages` are oldest first, and end with the user's. */
export function loreByKeys(book: LoreBook, messages: string[]): KeyMatch[] {
  const scan = scannerOf(book, messages)

  const usable = book.entries.filter((entry) => entry.enabled && entry.text.trim())
  const matches = usable.flatMap((entry): KeyMatch[] => {
    if (entry.constant) return [{ entry, cause: 'constant' }]
    if (!isCalledUp(entry, scan(entry))) return []
    return [{ entry, cause: hasKey(entry, scan({ scanDepth: 1 })) ? 'message' : 'history' }]
  })

  for (let step = 0; book.recursive && step < RECURSION_STEPS; step++) {
    const found = new Set(matches.map(({ entry }) => entry))
    const inLore = keyMatcher(Array.from(found, ({ text }) => text).join('\n'))
    const more = usable.filter((entry) => !found.has(entry) && isCalledUp(entry, inLore))
    matches.push(...more.map((entry): KeyMatch => ({ entry, cause: 'lore' })))
  }
  return matches
}

/** An author who wrote a condition meant it, so it binds the search by meaning too. */
export function meetsSecondaryRule(entry: LoreEntry, holds: KeyMatcher): boolean {
  const present = entry.secondaryKeys.map((key) => holds(key, entry.caseSensitive))
  if (present.length === 0) return true
  const [any, all] = [present.includes(true), !present.includes(false)]
  return { any, all, none: !any, 'not-all': !all }[entry.secondaryRule]
}

function isCalledUp(entry: LoreEntry, holds: KeyMatcher): boolean {
  return hasKey(entry, holds) && meetsSecondaryRule(entry, holds)
}

function hasKey(entry: LoreEntry, holds: KeyMatcher): boolean {
  return entry.keys.some((key) => holds(key, entry.caseSensitive))
}
