/** Which of the secondary keys must be present too. Files store a rule as its place in this list. */
export const SECONDARY_RULES = ['any', 'not-all', 'none', 'all'] as const

export type SecondaryRule = (typeof SECONDARY_RULES)[number]

/** A piece of a character's world, sent to the model only when it bears on the conversation. */
export interface LoreEntry {
  id: string
  title: string
  text: string
  /** Words or phrases that call it up. One written as `/pattern/flags` is a regular expression. */
  keys: string[]
  secondaryKeys: string[]
  secondaryRule: SecondaryRule
  caseSensitive: boolean
  enabled: boolean
  /** Sent on every turn, within the budget. */
  constant: boolean
  /** Lower comes earlier in the prompt. */
  order: number
  /** Lower is dropped first when the budget is reached. Default: its order. */
  priority?: number
  /** Default: the book's. */
  scanDepth?: number
  /** The JSON of the entry as it was imported, so that an export keeps the fields that are not used here. */
  imported?: { format: 'card' | 'world-info'; json: string }
}

export interface LoreBook {
  entries: LoreEntry[]
  /** How many of the latest messages are searched for keys. */
  scanDepth?: number
  tokenBudget?: number
  /** Whether an entry's text can call up other entries. */
  recursive: boolean
  /** The JSON of the world-info file that it came from, less its entries. */
  worldInfo?: string
}

/** All that a character card can say. Texts may hold `{{char}}` and `{{user}}`. */
export interface Character {
  name: string
  /** Stands for `{{char}}` instead of the name. */
  nickname: string
  description: string
  manner: string
  scenario: string
  greetings: string[]
  /** One dialogue each, in turns that start with `{{user}}:` or `{{char}}:`. */
  examples: string[]
  /** Replaces the default instruction to stay in character, for which `{{original}}` stands. */
  instructions: string
  /** Follows the conversation in every prompt. */
  reminder: string
  /** For people. It is never sent to the model. */
  notes: string
  lore: LoreBook
}

export function blankCharacter(name: string): Character {
  const texts = { nickname: '', description: '', manner: '', scenario: '', instructions: '', reminder: '', notes: '' }
  return { name, ...texts, greetings: [], examples: [], lore: { entries: [], recursive: false } }
}

export function blankLoreEntry(id: string): LoreEntry {
  const matching = { keys: [], secondaryKeys: [], caseSensitive: false, constant: false }
  return { id, title: '', text: '', ...matching, secondaryRule: 'any', enabled: true, order: 100 }
}

export function loreTitle({ title, keys, text }: LoreEntry): string {
  return title.trim() || keys[0] || text.trim().slice(0, 40) || 'Untitled entry'
}

/** Keys as people write them, with commas between. A comma inside `/a pattern/` belongs to the pattern. */
export function splitKeys(text: string): string[] {
  const keys = text.match(/\s*\/(?:\\.|[^\\/])+\/[a-z]*\s*(?=,|$)|[^,]+/g) ?? []
  return keys.map((key) => key.trim()).filter(Boolean)
}
