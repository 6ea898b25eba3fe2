import { z } from 'zod'
import { type LoreBook, type LoreEntry, SECONDARY_RULES } from '#shared/character.ts'
import { isPatternKey } from '../lore/key-matcher.ts'
import { asCardExtensions } from './extensions.ts'
import * as field from './fields.ts'
import { type Fields, parseFields, withEdits, withUniqueNumbers } from './fields.ts'

const entrySchema = z.object({
  content: field.text,
  keys: field.keys,
  secondary_keys: field.keys,
  name: field.text.catch(''),
  comment: field.text.catch(''),
  enabled: field.flag,
  constant: field.flag,
  selective: field.flag,
  case_sensitive: field.flag,
  use_regex: field.flag,
  insertion_order: field.number,
  priority: field.number,
  extensions: z
    .object({ selectiveLogic: field.secondaryRule, scan_depth: field.count, case_sensitive: field.flag })
    .optional()
    .catch(undefined),
})

const bookSchema = z.object({
  entries: z.array(entrySchema).nullish(),
  scan_depth: field.count,
  token_budget: field.count,
  recursive_scanning: field.flag,
})

/** SillyTavern sets `use_regex` on every entry, so the flag alone does not make "Dr. Lee" a pattern. */
const PATTERN_SYNTAX = /\\[bdsw]|[|[^]|\.[*+]|\w\?\w*$/

/** Reads the `character_book` of a card. */
export function readCardLore(value: unknown): LoreBook {
  const book = bookSchema.parse(value ?? {})
  const { entries } = field.fieldsOf(value)
  return {
    entries: Array.isArray(entries) ? entries.map(readEntry) : [],
    scanDepth: book.scan_depth,
    tokenBudget: book.token_budget,
    recursive: book.recursive_scanning ?? false,
  }
}

export function writeCardLore({ entries, scanDepth, tokenBudget, recursive }: LoreBook): Fields {
  return {
    scan_depth: scanDepth,
    token_budget: tokenBudget,
    recursive_scanning: recursive,
    extensions: {},
    entries: withUniqueNumbers(entries.map(writeEntry), 'id'),
  }
}

function readEntry(value: unknown): LoreEntry {
  const entry = entrySchema.parse(value)
  const caseSensitive = entry.case_sensitive ?? entry.extensions?.case_sensitive ?? false
  const asKey = (key: string): string =>
    entry.use_regex && !isPatternKey(key) && PATTERN_SYNTAX.test(key) ? `/${key}/${caseSensitive ? '' : 'i'}` : key
  return {
    id: crypto.randomUUID(),
    title: entry.comment || entry.name,
    text: entry.content,
    keys: entry.keys.map(asKey),
    secondaryKeys: entry.selective ? entry.secondary_keys.map(asKey) : [],
    secondaryRule: entry.extensions?.selectiveLogic ?? 'any',
    caseSensitive,
    enabled: entry.enabled ?? true,
    constant: entry.constant ?? false,
    order: entry.insertion_order ?? 100,
    priority: entry.priority,
    scanDepth: entry.extensions?.scan_depth,
    imported: { format: 'card', json: JSON.stringify(value) },
  }
}

function writeEntry(entry: LoreEntry): Fields {
  const original = parseFields(entry.imported?.json)
  if (entry.imported?.format === 'card')
    return withEdits(original, entryFields(readEntry(original)), entryFields(entry))
  return withEdits({ extensions: asCardExtensions(original) }, {}, entryFields(entry))
}

function entryFields(entry: LoreEntry): Fields {
  return {
    name: entry.title,
    comment: entry.title,
    content: entry.text,
    keys: entry.keys,
    secondary_keys: entry.secondaryKeys,
    selective: entry.secondaryKeys.length > 0,
    case_sensitive: entry.caseSensitive,
    use_regex: entry.keys.some(isPatternKey),
    enabled: entry.enabled,
    constant: entry.constant,
    insertion_order: entry.order,
    priority: entry.priority,
    extensions: {
      selectiveLogic: SECONDARY_RULES.indexOf(entry.secondaryRule),
      scan_depth: entry.scanDepth,
      case_sensitive: entry.caseSensitive,
    },
  }
}
