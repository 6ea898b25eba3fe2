const NUMBER =
  /^(?<open>\()?\s*(?<sign>[-−+])?\s*(?:\p{Sc}|[A-Z]{3} )?\s*(?<late>[-−])?(?<digits>\d[\d\s.,'’]*|[.,]\d+)\s*(?:%|\p{Sc}|[A-Za-z]{1,3})?\)?$/u

/** A column's cells as numbers. "1.234" is ambiguous alone, so the decimal mark is judged from all of them. */
export function numbersOf(cells: string[]): (number | undefined)[] {
  const parts = cells.map((cell) => NUMBER.exec(cell.trim())?.groups)
  const digits = parts.map((part) => part?.digits?.replace(/[\s'’]/g, ''))
  const evidence = (mark: string, other: string): number =>
    digits.filter(
      (text) =>
        text &&
        new RegExp(
          `(?:^0?|[${other}].*)[${mark}]\\d+$|^[^${mark}]*[${mark}](?:\\d\\d?|\\d{4,})$|[${other}].*[${other}]`,
        ).test(text),
    ).length
  const [decimal, thousands] = evidence(',', '.') > evidence('.', ',') ? [',', '.'] : ['.', ',']
  const grouped = new RegExp(`^(?:\\d*|\\d{1,3}(?:[${thousands}]\\d{2,3})*[${thousands}]\\d{3})(?:[${decimal}]\\d*)?$`)
  return parts.map((part, at) => {
    const text = digits[at]
    if (!part || !text || !grouped.test(text)) return undefined
    const value = Number(text.replaceAll(thousands, '').replace(decimal, '.'))
    return part.open || part.late || /[-−]/.test(part.sign ?? '') ? -value : value
  })
}

export function isNumeric(cells: string[]): boolean {
  const filled = cells.filter(Boolean)
  return filled.length > 0 && numbersOf(filled).filter((value) => value !== undefined).length >= filled.length * 0.6
}
