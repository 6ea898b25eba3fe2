import { withFractions } from './marks/scripts.ts'
import { withLostSymbols } from './marks/symbols.ts'

/** Control codes, soft hyphens, direction marks, zero-width spaces and the private glyphs of symbol fonts. */
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\p{Co}]/gu
/** Ligatures, Arabic presentation forms and Kangxi radicals. NFKC over all text would also turn 10² into 102. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf]+/g

const TERMINAL_COLOUR = /(?!\s)\p{Cc}\[[\d;]*m/gu

/** Nothing below changes such a text, and nearly every cell of a sheet is one. */
const PLAIN = /^[ -~\n]*$/
/** No script stacks this many marks on a letter, and putting them in order takes the square of their number. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu

export function withoutInvisibles(text: string): string {
  if (PLAIN.test(text)) return text
  return withLostSymbols(text)
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(EXCESS_MARKS, '$1')
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .normalize('NFC')
}

export function cleanLine(text: string): string {
  return withFractions(withoutInvisibles(text)).replace(/\s+/g, ' ').trim()
}

/** Keeps the line breaks that the author made, as in an address or a poem. */
export function cleanLines(text: string): string {
  return text.split('\n').map(cleanLine).filter(Boolean).join('\n')
}

/** Data that was copied from a chat may still be between Markdown's fences. */
export function withoutFence(text: string): string {
  return /^\s*```\w* *\n(.*)\n```$/s.exec(text.trimEnd())?.[1] ?? text
}
