import { groupBy } from '#shared/group-by.ts'
import { formatNumber } from '../number-styles.ts'
import { runsOf } from '../statistics.ts'
import type { Line } from './types.ts'

/** A number in a page's margin that may be the page's own. */
interface Candidate {
  page: number
  line: Line
  /** What it is ahead of the page's place in the file. */
  offset: number
  style?: 'lowerRoman'
  /** It stands apart or is called a page, and is not just the last word of a title such as "Invoice 1041". */
  isApart: boolean
}

const ROMAN = new Map(Array.from({ length: 60 }, (_, at) => [formatNumber(at + 1, 'lowerRoman'), at + 1]))
const NAMED = /(?:^|\s)(?:page|seite|p[aá]gina|side|strona|стр\.?|p\.) ?(\d{1,4})\b|第 ?(\d{1,4}) ?[页頁]/iu
const APART = /(?:^|[|·•] )[-–—[( ]*(\d{1,4}|[ivxl]{1,7})(?: ?(?:\/|of) ?\d{1,4})?[-–—\]) ]*(?:$| [|·•])/
const AT_EDGE = /^(\d{1,4}) | (\d{1,4})$/
/** A plate or the opening of a chapter has no number, so a run of numbers may skip this many pages. */
const WIDEST_GAP = 3

/** The numbers printed on pages, by their place in the file, and the lines that hold them. */
export function printedNumbers(pages: { page: number; margins: Line[] }[]): {
  labels: Map<number, string>
  lines: Set<Line>
} {
  const candidates = pages.flatMap(({ page, margins }) => margins.flatMap((line) => candidatesIn(line, page)))
  const counts = [...groupBy(candidates, ({ offset, style }) => `${style} ${offset}`).values()]
    .flatMap((same) => runsOf(same, ({ page }, last) => page - last.page <= WIDEST_GAP))
    .filter((run) => isNumbering(run, pages.length))
    .sort((a, b) => b.length - a.length)
  const labels = new Map<number, string>()
  const lines = new Set<Line>()
  const openings: { page: number; number: number; style?: string }[] = []
  for (const run of counts) {
    const [first, last] = [run[0], run.at(-1)]
    if (!first || !last || run.some(({ page }) => labels.has(page))) continue
    const { page: from, offset, style } = first
    for (let page = from; page <= last.page; page++) labels.set(page, formatNumber(page + offset, style))
    for (const { line } of run) lines.add(line)
    openings.push({ page: from - 1, number: from - 1 + offset, style })
  }
  // The first page of an article or a chapter often goes without.
  for (const { page, number, style } of openings)
    if (page > 0 && number > 0 && !labels.has(page)) labels.set(page, formatNumber(number, style))
  return { labels, lines }
}

function candidatesIn(line: Line, page: number): Candidate[] {
  return line.cells.flatMap(({ text }) => {
    const apart = NAMED.exec(text) ?? APART.exec(text)
    const printed = (apart ?? AT_EDGE.exec(text))?.slice(1).find(Boolean) ?? ''
    const number = ROMAN.get(printed) ?? Number(printed)
    return number > 0
      ? {
          page,
          line,
          offset: number - page,
          style: ROMAN.has(printed) ? 'lowerRoman' : undefined,
          isApart: apart !== null,
        }
      : []
  })
}

/** Footnotes and dates count up too for a page or two, but not for much of a file. */
function isNumbering(run: Candidate[], pageCount: number): boolean {
  const { size } = new Set(run.map(({ page }) => page))
  if (pageCount === 1) return run.some(({ line }) => line.cells.some(({ text }) => NAMED.exec(text)?.index === 0))
  const isBare = run.every(({ line }) => line.cells.length === 1)
  return (
    (run.some(({ isApart }) => isApart) || isRunningHead(run)) &&
    size >= (isBare ? 2 : Math.min(3, Math.max(2, pageCount / 2)))
  )
}

/** "88 Coastal Studies" and "Tides 89". An invoice's number never leads, and a footnote's words are never the same twice. */
function isRunningHead(run: Candidate[]): boolean {
  const titles = run.flatMap(({ line }) => /^\d+ (.*\D)$/.exec(line.text)?.[1] ?? [])
  return titles.length > 0 && (titles.length < run.length || new Set(titles).size < titles.length)
}
