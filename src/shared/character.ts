/** How secondary keys narrow a match: one or all of them must be present, or none, or not all. */
export type SecondaryRule = 'any' | 'all' | 'none' | 'not-all'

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
