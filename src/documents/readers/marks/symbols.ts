import { codePoint } from 'dingbat-to-unicode'

/** Also as a PDF names them: "ABCDEF+SymbolMT", "Wingdings-Regular", "Wingdings2". */
const SYMBOL_FONT =
  /^(?:[A-Z]{6}\+)?(symbol|webdings|wingdings|(?:itc ?)?zapf ?dingbats|marlett) ?([23])?(?:MT|[-,].*)?$/i
/** Windows keeps a symbol font's characters at this offset, among the private ones. */
export const PRIVATE_OFFSET = 0xf000
/** The many boxes, ticks and crosses of Wingdings, which few other fonts can draw. */
const COMMON_FORMS = new Map(
  Object.entries({
    '☐': '□🞏🞐🞎🗆❏❐❑❒⬜',
    '☑': '🗹',
    '☒': '⌧🗷🗵⮽',
    '✓': '🗸',
    '✗': '🗶🗴🗙',
    '→': '🡪',
    '➢': '⮚',
    '●': '⚫',
    '○': '⭘🔾',
  }).flatMap(([common, forms]) => [...forms].map((form) => [form, common])),
)

export function tickBox(isTicked: boolean): string {
  return isTicked ? ' ☑ ' : ' ☐ '
}

export function isSymbolFont(font: string): boolean {
  return SYMBOL_FONT.test(font)
}

/** What the characters show in this font: an "m" in Symbol is "μ", and a "þ" in Wingdings is a ticked box. */
export function inSymbolFont(text: string, font?: string): string {
  const [, family, number] = (font && SYMBOL_FONT.exec(font)) || []
  if (!family) return text
  if (/zapf/i.test(family)) return text.replace(/[!-~]/g, zapfDingbat)
  // Sheets use this font of Windows' own for its ticks.
  if (/marlett/i.test(family)) return text.replace(/[ab]/g, '✓').replaceAll('r', '✗')
  // A "°", "±" or "×" that is already itself has the same meaning in Symbol, or none that anyone types.
  const coded = /symbol/i.test(family) ? /(?![×÷µ])[!-\xff\uf020-\uf0ff]/g : /[!-\xff\uf020-\uf0ff]/g
  return text.replace(coded, (character) => {
    const shown = codePoint(number ? `${family} ${number}` : family, character.charCodeAt(0) % PRIVATE_OFFSET)?.string
    return COMMON_FORMS.get(shown ?? '') ?? shown ?? character
  })
}

/** Unicode took its Dingbats block from this font in order, apart from those that it had already. */
function zapfDingbat(character: string): string {
  const shown = '☎☛☞★●■▲▼◆◗'['%*+Hlnstuw'.indexOf(character)] ?? String.fromCharCode(character.charCodeAt(0) + 0x26e0)
  return COMMON_FORMS.get(shown) ?? shown
}

/**
 * Copied text keeps the private characters and loses their font. Those that are ticks and boxes in Wingdings are pieces
 * of brackets in Symbol, so they were Wingdings. Any other that stands beside a figure was Symbol.
 */
export function withLostSymbols(text: string): string {
  return text
    .replace(/[\uf0a8\uf0fb-\uf0fe]/g, (tick) => inSymbolFont(tick, 'Wingdings'))
    .replace(/[\uf020-\uf0ff](?:(?<=\d ?.)|(?<=\S ?.)(?= ?\d))/g, (character) => inSymbolFont(character, 'Symbol'))
}

/** A bullet is decoration, unless it is a tick, a cross or a box for one. Those are given with a space after them. */
export function asTick(bullet: string): string {
  return /^[☐☑☒✓✔✗✘]$/.test(bullet.trim()) ? `${bullet.trim()} ` : ''
}
