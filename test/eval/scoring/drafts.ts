import { z } from 'zod'
import { MONTHS } from '#language/months.ts'
import { holdsWholeWords, plain } from './text.ts'

export const draftCaseSchema = z.object({
  id: z.string(),
  files: z.array(z.string()),
  notes: z.array(z.string()).default([]),
  say: z.array(z.string()).min(1),
  facts: z.array(z.array(z.string()).min(1)),
  mustNot: z.union([z.array(z.string()), z.string().transform((one) => [one])]).default([]),
})
export type DraftCase = z.infer<typeof draftCaseSchema>

const BLANK = /\[[^\]\n]*\]/g
const LIST_NUMBER = /^\s*\d+[.)] /gm
const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g
const SPELLED = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const CAPITALISED = /\p{Lu}\p{L}+/gu
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/
const TITLES = ['mr', 'mrs', 'ms', 'dr']

export const holdsFact = (text: string, spellings: string[]): boolean =>
  spellings.some((spelling) => holdsWholeWords(text, spelling))

/**
 * The numbers, names and days outside a draft's blanks that no source has. It shares no code with the product's check,
 * and is cruder: it goes a word at a time, and takes any word of the dictionary for no name.
 */
export function inventedIn(draft: string, sources: string, everydayWords: ReadonlySet<string>): string[] {
  const text = draft.replace(BLANK, ' ').replace(LIST_NUMBER, '')
  const known = plain(sources)
  const numberOf = (digits: string): number => Number(digits.replaceAll(',', ''))
  const numbers = new Set([
    ...[sources, sources.replaceAll('.', ' ')].flatMap((form) => (form.match(NUMBER) ?? []).map(numberOf)),
    ...SPELLED.flatMap((word, at) => (holdsWholeWords(known, word) ? at + 1 : [])),
    0,
  ])
  const isKnownMonth = (word: string): boolean =>
    new RegExp(String.raw`\b${word.slice(0, 3)}|[/.-]0?${MONTHS.indexOf(word) + 1}[/.-]`).test(known)
  const isInvented = (word: string): boolean => {
    if (MONTHS.includes(word)) return !isKnownMonth(word)
    if (WEEKDAY.test(word)) return !new RegExp(String.raw`\b${word.slice(0, 3)}`).test(known)
    return !everydayWords.has(word) && !TITLES.includes(word) && !known.includes(word)
  }
  return [
    ...(text.match(NUMBER) ?? []).filter((digits) => !numbers.has(numberOf(digits))),
    ...(text.match(CAPITALISED) ?? []).filter((word) => isInvented(word.toLowerCase())),
  ]
}
