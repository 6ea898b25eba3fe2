import { z } from 'zod'
import { type LoreBook, type LoreEntry, SECONDARY_RULES } from '#shared/character.ts'
import { asWorldInfoSettings } from './extensions.ts'
import * as field from './fields.ts'
import { type Fields, fieldsOf, parseFields, withEdits, without, withUniqueNumbers } from './fields.ts'

const entrySchema = z.object({
  content: field.text,
  key: field.keys,
  keysecondary: field.keys,
  comment: field.text.catch(''),
  disable: field.flag,
  constant: field.flag,
  selective: field.flag,
  selectiveLogic: field.secondaryRule,
  caseSensitive: field.flag,
  order: field.number,
  scanDepth: field.count,
})

const fileSchema = z.object({ entries: z.record(z.string(), entrySchema) })

/** Reads a SillyTavern world-info file. */
export function readWorldInfo(file: Fields): LoreBook {
  fileSchema.parse(file)
  return {
    entries: Object.values(fieldsOf(file.entries)).map(readEntry),
    recursive: false,
    worldInfo: JSON.stringify(without(file, ['entries'])),
  }
}

export function writeWorldInfo(book: LoreBook): Fields {
  const entries = withUniqueNumbers(book.entries.map(writeEntry), 'uid')
  return { ...parseFields(book.worldInfo), entries: Object.fromEntries(entries.map((entry) => [entry.uid, entry])) }
}

function readEntry(value: unknown): LoreEntry {
  const entry = entrySchema.parse(value)
  return {
    id: crypto.randomUUID(),
    title: entry.comment,
    text: entry.content,
    keys: entry.key,
    secondaryKeys: entry.selective ? entry.keysecondary : [],
    secondaryRule: entry.selectiveLogic,
    caseSensitive: entry.caseSensitive ?? false,
    enabled: !entry.disable,
    constant: entry.constant ?? false,
    order: entry.order ?? 100,
    scanDepth: entry.scanDepth,
    imported: { format: 'world-info', json: JSON.stringify(value) },
  }
}

function writeEntry(entry: LoreEntry): Fields {
  const original = parseFields(entry.imported?.json)
  if (entry.imported?.format !== 'world-info') return { ...asWorldInfoSettings(original), ...entryFields(entry) }
  return withEdits(original, entryFields(readEntry(original)), entryFields(entry))
}

function entryFields(entry: LoreEntry): Fields {
  return {
    comment: entry.title,
    content: entry.text,
    key: entry.keys,
    keysecondary: entry.secondaryKeys,
    selective: entry.secondaryKeys.length > 0,
    selectiveLogic: SECONDARY_RULES.indexOf(entry.secondaryRule),
    caseSensitive: entry.caseSensitive,
    disable: !entry.enabled,
    constant: entry.constant,
    order: entry.order,
    scanDepth: entry.scanDepth,
  }
}
