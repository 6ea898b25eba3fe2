const NUMBER =
  /^(?<open>\()?\s*(?<sign>[-−+])?\s*(?:\p{Sc}|[A-Z]{3} )?\s*(?<late>[-−])?(?<digits>\d[\d\s.,'’]*|[.,]\d+)(?<exponent>[eE][-+]?\d+)?\s*(?:%|\p{Sc}|[A-Za-z]{1,3})?\)?$/u

interface Notation {
  form: RegExp
  thousands: string
}

const POINT: Notation = { form: /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d*)?$/, thousands: ',' }
const COMMA: Notation = { form: /^(?:\d*|[1-9]\d{0,2}(?:\.\d{2,3})*\.\d{3})(?:,\d*)?$/, thousands: '.' }

/**
 * A column's cells as numbers. "1.234" is ambiguous alone, so the decimal mark is judged from all of them, and where
 * they do not tell it, from the rest of the table.
 */
export function numbersOf(cells: string[], table: string[][] = []): (number | undefined)[] {
  const notation = notationOf(cells) ?? (cells.some((cell) => /[.,]/.test(cell)) ? notationOf(table.flat()) : undefined)
  return cells.map((cell) => parse(cell, notation ?? POINT))
}

export function isNumeric(cells: string[]): boolean {
  const filled = cells.filter(Boolean)
  return filled.length > 0 && numbersOf(filled).filter((value) => value !== undefined).length >= filled.length * 0.6
}

/** The one in which more of the cells are numbers. */
function notationOf(cells: string[]): Notation | undefined {
  const readable = (notation: Notation): number => cells.filter((cell) => parse(cell, notation) !== undefined).length
  const lead = readable(COMMA) - readable(POINT)
  return lead === 0 ? undefined : lead > 0 ? COMMA : POINT
}

function parse(cell: string, { form, thousands }: Notation): number | undefined {
  const { open, sign = '', late, digits = '', exponent = '' } = NUMBER.exec(cell.normalize('NFKC').trim())?.groups ?? {}
  const text = digits.replace(/[\s'’]/g, '')
  if (!text || !form.test(text)) return undefined
  const value = Number(text.replaceAll(thousands, '').replace(',', '.') + exponent)
  return open || late || /[-−]/.test(sign) ? -value : value
}
