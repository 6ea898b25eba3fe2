import { groupBy } from '#shared/group-by.ts'
import { shareOf } from '../statistics.ts'
import { linesOf } from './lines.ts'
import type { Line, PageText, Span } from './types.ts'

const FEWEST = 4
/** A transcript or a pleading numbers at least this many lines on each page. */
const FULL_PAGE = 20

/** Numbers that stand one under the other at one end of their lines, and count up evenly. */
interface Margin {
  /** Where they stand, to be recognised on other pages. */
  place: string
  numbered: { line: Line; number: Span }[]
  step: number
}

/** Takes away the numbers in the margin of a pleading, a bill or a manuscript, which would be read into its sentences. */
export function withoutLineNumbers(pages: PageText[]): PageText[] {
  const found = pages.map(({ layers: [spans = []] }) => {
    const lines = spans.some(({ text }) => isCount(text)) ? linesOf(spans) : []
    return marginsOf(lines).map((margin) => ({ ...margin, countsLines: countsLines(margin, lines) }))
  })
  const all = found.flat()
  const restarts = groupBy(all.filter(isFullPage), ({ place }) => place)
  const places = new Set(
    all
      .filter(({ place, countsLines }) => countsLines || (restarts.get(place)?.length ?? 0) > 1)
      .map(({ place }) => place),
  )
  return pages.map((page, index) => {
    const numbers = new Set(
      found[index]?.flatMap(({ place, numbered }) => (places.has(place) ? numbered.map(({ number }) => number) : [])),
    )
    const [spans = [], ...turned] = page.layers
    return numbers.size > 0 ? { ...page, layers: [spans.filter((span) => !numbers.has(span)), ...turned] } : page
  })
}

function isCount(text: string): boolean {
  return /^\d{1,5}$/.test(text)
}

function marginsOf(lines: Line[]): Margin[] {
  return [0, -1].flatMap((end) => {
    const ends = lines.flatMap((line) => {
      const number = line.cells.at(end)
      return number && isCount(number.text) ? { line, number } : []
    })
    const text = lines.flatMap(({ cells }) => cells).filter((cell) => !isCount(cell.text))
    const isOutside = (number: Span): boolean =>
      shareOf(text, (cell) => (end ? cell.right < number.left : cell.left > number.right)) > 0.9
    const numbered = ends.filter(({ number }) => isOutside(number))
    const [first, second] = numbered.map(({ number }) => Number(number.text))
    const step = (second ?? 0) - (first ?? 0)
    // The page's own number may stand in the same margin.
    const even = numbered.filter(({ number }, at) => Number(number.text) === (first ?? 0) + at * step)
    const edge = even[0]?.number.right ?? 0
    return step > 0 && step <= 10 && even.length >= Math.max(2, numbered.length - 1)
      ? { place: `${end} ${Math.round(edge / 30)}`, numbered: even, step }
      : []
  })
}

/** The numbers of rows or paragraphs count up too, but sentences do not run on from one of those into the next. */
function countsLines({ numbered, step }: Margin, lines: Line[]): boolean {
  const indices = numbered.map(({ line }) => lines.indexOf(line))
  const gaps = indices.slice(1).map((index, at) => index - (indices[at] ?? 0))
  const isEveryNth = shareOf(gaps, (gap) => Math.abs(gap - step) <= (step > 1 ? 1 : 0)) > 0.7
  if (!isEveryNth || numbered.length < (step >= 5 ? 2 : FEWEST)) return false
  const texts = numbered.map(({ line, number }) => line.cells.filter((cell) => cell !== number))
  const hasSentences = shareOf(texts, (cells) => /[.?]$/.test(cells.at(-1)?.text ?? '')) > 0.25
  const runsOn = texts.filter(([cell], at) => {
    const above = texts[at - 1]?.at(-1)?.text ?? ''
    const goesOn = /\p{Ll}$/u.test(above) && hasSentences ? /^[\p{Ll}\d]/u : /^[\p{Ll}\p{Lo}]/u
    return goesOn.test(cell?.text ?? '') && above.length > (hasSentences ? 20 : 40) && !/[.;。]$/.test(above)
  })
  const isSingle = shareOf(texts, ({ length }) => length <= 1) > 0.6
  return (
    isSingle &&
    (step >= 5 ||
      runsOn.length >= numbered.length / 5 ||
      (numbered.length >= FULL_PAGE && shareOf(texts, ({ length }) => length === 0) > 0.15))
  )
}

/** Lines that are set far apart, as those of a ranking are not, and counted anew from the top. */
function isFullPage({ numbered, step }: Margin): boolean {
  const [first, second] = numbered.map(({ number }) => number)
  if (first?.text !== '1' || !second || step > 1 || numbered.length < FULL_PAGE) return false
  const isText = shareOf(numbered, ({ line }) => line.cells.length <= 2 || /^\d+ [QA][.:]? /.test(line.text)) > 0.7
  return isText && second.y - first.y > 1.7 * first.size
}
