import type { Stretch } from './locate-quote.ts'

const GAP = '[^\\p{L}\\p{N}]+'
/** What may stand inside a word: a loose accent, a soft hyphen, or a hyphen that ends a line. */
const INSIDE_WORD = '(?:[\\p{M}\\u00ad]|-\\n)*'
/** Scripts without spaces break their lines anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u

/** Every character keeps its offset. */
function withoutAccents(text: string): string {
  return text.replace(/[\u00c0-\u04ff\u1e00-\u1fff]/g, (letter) => letter.normalize('NFD').charAt(0))
}

/** Matches what was typed, whatever its case, accents, punctuation and line breaks. */
export function patternFor(typed: string): RegExp | undefined {
  const plain = withoutAccents(typed.normalize('NFKC').trim())
  const spelt = (word: string): string => [...word].join(UNSPACED.test(word) ? '\\s*' : INSIDE_WORD)
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu)
  const source = words ? words.map(spelt).join(GAP) : plain.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  return source ? new RegExp(source, 'giu') : undefined
}

/** Each match in a text that comes in pieces, as the stretches that it covers. */
export function findText(pieces: string[], pattern: RegExp): Stretch[][] {
  let [piece, offset] = [0, 0]
  return Array.from(withoutAccents(pieces.join('')).matchAll(pattern), ({ 0: found, index: from }) => {
    const stretches: Stretch[] = []
    for (const to = from + found.length; ; piece++) {
      const { length } = pieces[piece] ?? ''
      const [start, end] = [Math.max(0, from - offset), Math.min(length, to - offset)]
      if (start < end) stretches.push({ piece, start, end })
      if (to <= offset + length) return stretches
      offset += length
    }
  })
}
