type NumberStyle = 'lowerLetter' | 'upperLetter' | 'lowerRoman' | 'upperRoman' | 'decimalZero'

/** As HTML and OpenDocument name them. */
export const STYLE_BY_FIRST_NUMBER: Record<string, NumberStyle> = {
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
}

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 }

/** A list item's number in the given style, by Word's name for it. Any other style is written in digits. */
export function formatNumber(number: number, style?: string): string {
  if (number < 1 || number >= 4000) return String(number)
  if (style === 'decimalZero') return String(number).padStart(2, '0')
  const text = style?.endsWith('Letter') ? letters(number) : style?.endsWith('Roman') ? roman(number) : String(number)
  return style?.startsWith('upper') ? text.toUpperCase() : text
}

/** The counts after one more item at `level`, which ends the levels below it. `start` is the level's first number. */
export function countItem(counts: number[], level: number, start: number, restart?: string): number[] {
  const next = counts.slice(0, level + 1)
  next[level] = restart ? Number(restart) : (next[level] ?? start - 1) + 1
  return next
}

function letters(number: number): string {
  return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))
}

function roman(number: number): string {
  const [symbol, value] = Object.entries(ROMAN).find(([, value]) => value <= number) ?? []
  return symbol && value ? symbol + roman(number - value) : ''
}
