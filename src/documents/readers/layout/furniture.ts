import { linesOf } from './lines.ts'
import { printedNumbers } from './page-numbers.ts'
import type { Line, PageText } from './types.ts'

export interface PageLines {
  page: number
  top: Line[]
  body: Line[]
  bottom: Line[]
}

/** The share of a page's height, at its top and at its foot, where running text may stand. */
const MARGIN = 0.13
const MOST_LINES = 3
/** A line of more cells is a row of a table. */
const MOST_CELLS = 3
const PAGE_NUMBER = /^[-–—\s]*(?:page\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:\/|of)\s*\d{1,4})?[-–—\s]*$/i

/**
 * Sets apart the lines that recur in the margins of page after page: running headers, footers and page numbers.
 * `labels` has those numbers, by page.
 */
export function separateFurniture(
  pages: PageText[],
  bodySize: number,
): { parted: PageLines[]; labels: Map<number, string> } {
  const laidOut = pages.map(({ page, height, layers }) => {
    const lines = linesOf(layers[0] ?? [])
    const mayRun = ({ cells, size }: Line): boolean => cells.length <= MOST_CELLS && size < bodySize * 1.25
    const top = leading(lines, (line) => line.y < height * MARGIN && mayRun(line))
    const bottom = leading(lines.toReversed(), (line) => line.y > height * (1 - MARGIN) && mayRun(line))
    return { page, lines, top, bottom }
  })
  const counts = new Map<string, number>()
  for (const { page, top, bottom } of laidOut) {
    for (const key of [...top, ...bottom].flatMap((line) => keysOf(line, page))) {
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
  }
  const enough = pages.length > 4 ? 3 : 2
  const printed = printedNumbers(laidOut.map(({ page, top, bottom }) => ({ page, margins: [...top, ...bottom] })))
  const parted = laidOut.map(({ page, lines, ...margins }) => {
    const recurs = (line: Line, index: number): boolean =>
      printed.lines.has(line) ||
      (index === 0 && isPageNumber(line, page)) ||
      keysOf(line, page).some((key) => (counts.get(key) ?? 0) >= enough)
    const top = leading(margins.top, recurs)
    const bottom = leading(margins.bottom, recurs).reverse()
    const body = lines.slice(top.length, lines.length - bottom.length)
    // Pages that hold nothing else, such as copies of one label, have no margins to speak of.
    return body.length > 0 ? { page, top, body, bottom } : { page, top: [], body: lines, bottom: [] }
  })
  return { parted, labels: printed.labels }
}

function isPageNumber({ text }: Line, page: number): boolean {
  return PAGE_NUMBER.test(text) && Number(/\d+/.exec(text)?.[0] ?? page) <= page
}

/** What must match on other pages: the height and the text, of which one number may go up with the page. */
function keysOf({ text, y }: Line, page: number): string[] {
  const numbered = [...text.matchAll(/\d+/g)].map(
    ({ 0: digits, index }) => `${text.slice(0, index)}{${Number(digits) - page}}${text.slice(index + digits.length)}`,
  )
  return [text, ...numbered].map((key) => `${Math.round(y / 6)} ${key}`)
}

function leading(lines: Line[], test: (line: Line, index: number) => boolean): Line[] {
  const outermost = lines.slice(0, MOST_LINES)
  const end = outermost.findIndex((line, index) => !test(line, index))
  return end < 0 ? outermost : outermost.slice(0, end)
}
