import { z } from 'zod'
import { SECONDARY_RULES, splitKeys } from '#shared/character.ts'

export type Fields = Record<string, unknown>

// Cards come from many editors. Missing text is empty and a setting of the wrong type is ignored, but text of the
// wrong type is an error: to drop it in silence would give the user a different character.
export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '')
export const texts = z
  .array(z.string())
  .nullish()
  .transform((value) => value ?? [])
export const keys = z.union([z.string().transform(splitKeys), texts])
export const flag = z.boolean().optional().catch(undefined)
export const number = z.number().optional().catch(undefined)
export const count = z.int().min(0).optional().catch(undefined)
export const secondaryRule = number.transform((place) => SECONDARY_RULES[place ?? 0] ?? 'any')

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

export function parseFields(json: string | undefined): Fields {
  return json === undefined ? {} : fieldsOf(JSON.parse(json))
}

export function without(fields: Fields, names: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)))
}

/**
 * Applies to `original` what changed from `before` to `after`, where `before` is how the original would be written
 * had nobody edited it. So whatever was not edited stays exactly as its author wrote it, understood here or not.
 */
export function withEdits(original: Fields, before: Fields, after: Fields): Fields {
  const edits = Object.entries(after)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]))
    .map(([name, value]) => [
      name,
      isFields(value) ? withEdits(fieldsOf(original[name]), fieldsOf(before[name]), value) : value,
    ])
  return { ...original, ...Object.fromEntries(edits) }
}

/** Readers file entries under their numbers, and lose one of two that share a number, as after merging two books. */
export function withUniqueNumbers(entries: Fields[], field: string): Fields[] {
  const taken = new Set(entries.map((entry) => entry[field]))
  const seen = new Set<unknown>([undefined])
  let next = 0
  return entries.map((entry) => {
    if (seen.size < seen.add(entry[field]).size) return entry
    while (taken.has(next)) next++
    return { ...entry, [field]: next++ }
  })
}
