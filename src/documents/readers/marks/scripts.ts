const byPlainForm = (characters: string, more: Record<string, string>): Map<string, string> =>
  new Map([...[...characters].map((form) => [form.normalize('NFKC'), form] as const), ...Object.entries(more)])

const RAISED = byPlainForm('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ', { '-': '⁻', '–': '⁻', ',': ',', ' ': ' ' })
const LOWERED = byPlainForm('₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎', { '-': '₋', '–': '₋' })
const FRACTIONS = byPlainForm('½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞', {})
/** The endings of "1st", "2ème" and "Mme", which are raised only by custom. */
const ENDING = /^(?:st|nd|rd|th|ers?|re|[èe]res?|[èe]mes?|mes?|lles?)$/i
/** More than this is a phrase set a little high, and no exponent. */
const LONGEST_SCRIPT = 16

export function raised(text: string): string {
  if (text === 'TM') return '™'
  if (text === 'o') return '°'
  if (ENDING.test(text) || /^\[.*\]$/.test(text)) return text
  return shifted(text, RAISED, '^')
}

export function lowered(text: string): string {
  return shifted(text, LOWERED, '_')
}

function shifted(text: string, forms: Map<string, string>, sign: string): string {
  if (text.length > LONGEST_SCRIPT || /\p{L}{2} \p{L}{2}/u.test(text)) return ` ${text}`
  const hasForms = [...text].every((character) => forms.has(character)) && !/[a-z]{3}/.test(text)
  if (hasForms) return [...text].map((character) => forms.get(character)).join('')
  return /[\p{L}\p{Nd}∞]/u.test(text) ? sign + bracketed(text) : text
}

/** In brackets, unless it is one number or name, or has them already. */
export function bracketed(term: string): string {
  return /^(?:[\d.,]+|[\p{L}∞]+|\([^()]*\))\p{No}*$/u.test(term) ? term : `(${term})`
}

/** "½", "7/16" or "(a+b)/2". It starts with a space where it would otherwise join the whole number before it. */
export function fraction(over: string, under: string, before = ''): string {
  const vulgar = FRACTIONS.get(`${over}⁄${under}`)
  return vulgar ?? `${/\d$/.test(before) ? ' ' : ''}${bracketed(over)}/${bracketed(under)}`
}

/** Without an equation editor, people set a fraction as a raised and a lowered number. */
export function withFractions(text: string): string {
  return text.replace(/(?<![⁰¹²³⁴-⁹])([⁰¹²³⁴-⁹]+)[/⁄]([₀-₉]+)/g, (_, over: string, under: string, at: number) =>
    fraction(over.normalize('NFKC'), under.normalize('NFKC'), text[at - 1]),
  )
}
