const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
const WORD = /\p{N}+(?:[.,]\p{N}+)+|[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?/gu
/** Latin, Greek and Cyrillic accents, and Arabic vowel marks. Marks in Thai or Japanese change the word, and stay. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u064b-\u065f]/g
/** An exponent or a note's mark would fold into the figure or word before it, and so would a fraction. "m²" is one word. */
const SET_APART = /[⁰¹²³⁴-⁹](?<!(?:(?<!\p{L})\p{L}{1,2}|[⁰¹²³⁴-⁹]).)|[¼-¾⅐-⅞](?<=\d.)/gu

/** Lower case, without accents or compatibility forms. */
export function fold(text: string): string {
  const bare = text.normalize('NFKD').replace(OPTIONAL_MARKS, '').normalize('NFC')
  // Decomposing takes a Thai vowel apart for good, and the dictionary then knows none of the words that have it.
  return bare.replaceAll('\u0e4d\u0e32', '\u0e33').toLowerCase().replaceAll('ß', 'ss').replaceAll('’', "'")
}

/** Up to its last letter or digit, in any script. */
export function withoutClosingMarks(text: string): string {
  return /^.*[\p{L}\p{M}\p{N}]/su.exec(text)?.[0] ?? ''
}

export function hasUnspacedScript(text: string): boolean {
  return UNSPACED_SCRIPT.test(text)
}

/** A text's words, folded. The dictionary segmenter is slow, so only scripts without spaces go through it. */
export function words(text: string): string[] {
  const runs = fold(text.replace(SET_APART, ' $&')).match(WORD) ?? []
  if (!hasUnspacedScript(text)) return runs
  return runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment))
}
