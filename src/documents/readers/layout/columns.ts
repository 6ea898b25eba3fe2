import { quantile, runsOf, shareOf } from '../statistics.ts'
import { extentOf, isRightToLeft, linesOf } from './lines.ts'
import type { Line, Span } from './types.ts'

/** An upright strip of white at `x`, with the lines that it parts. */
interface Gutter {
  x: number
  lines: Line[]
}

const LEAST_LINES = 3
/** In units of the font's size. */
const NARROWEST_COLUMN = 8

/** Cuts a page into regions that are each read from top to bottom, and puts them in reading order. */
export function regionsOf(lines: Line[]): Line[][] {
  const gutter = findGutter(lines)
  const first = gutter?.lines[0]
  if (!gutter || !first) return lines.length > 0 ? [lines] : []
  const start = lines.indexOf(first)
  const sides = sidesOf(gutter)
  if (isRightToLeft(sides.flat())) sides.reverse()
  return [lines.slice(0, start), ...sides.map(linesOf), lines.slice(start + gutter.lines.length)].flatMap(regionsOf)
}

function findGutter(lines: Line[]): Gutter | undefined {
  const gutters = columnEdges(lines).flatMap((x) => {
    const isClear = ({ cells }: Line): boolean => cells.every(({ left, right }) => right <= x || left >= x)
    const runs = runsOf(lines, (line, last) => isClear(line) && isClear(last))
    return runs.filter((run) => run.length >= LEAST_LINES).map((run) => ({ x, lines: run }))
  })
  return gutters.sort((a, b) => b.lines.length - a.lines.length).find(partsColumns)
}

/** Just left of each place where several lines start. */
function columnEdges(lines: Line[]): number[] {
  const margin = extentOf(lines).left
  const starts = lines.flatMap(({ cells }) => cells.filter(({ left, size }) => left - margin > NARROWEST_COLUMN * size))
  const edges = runsOf(
    starts.map(({ left }) => left).sort((a, b) => a - b),
    (left, last) => left - last < 2,
  )
  return edges.filter((edge) => edge.length >= 2).map(([left = 0]) => left - 1)
}

function sidesOf({ x, lines }: Gutter): [Span[], Span[]] {
  const cells = lines.flatMap((line) => line.cells)
  return [cells.filter(({ left }) => left < x), cells.filter(({ left }) => left >= x)]
}

/**
 * A table has gutters too. Its cells are short and drawn across, row by row, whereas columns of text are drawn
 * one after the other or, failing that, are filled with sentences that run on from line to line.
 */
function partsColumns(gutter: Gutter): boolean {
  const [left, right] = sidesOf(gutter)
  if (left.length < 2 || right.length < 2) return false
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order)
  const turns = runsOf(drawn, (span, last) => span.left < gutter.x === last.left < gutter.x).length
  const facing = [
    gutter.lines.flatMap(({ cells }) => cells.findLast((cell) => cell.left < gutter.x) ?? []),
    gutter.lines.flatMap(({ cells }) => cells.find((cell) => cell.left >= gutter.x) ?? []),
  ]
  const paired = shareOf(gutter.lines, (line) => line.left < gutter.x && line.right > gutter.x)
  if (turns <= Math.max(3, gutter.lines.length / 8)) return paired < 0.8 || facing.some(isWide)
  return facing.every((cells) => isWide(cells) && runsOn(cells))
}

function isWide(cells: Span[]): boolean {
  const widths = cells.map(({ left, right, size }) => (right - left) / size)
  return quantile(widths, 0.6) > NARROWEST_COLUMN
}

function runsOn(cells: Span[]): boolean {
  const widths = cells.map(({ left, right }) => right - left)
  const isFull = shareOf(widths, (width) => width > 0.75 * quantile(widths, 0.9)) > 0.65
  return isFull && shareOf(cells, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)) > 0.4
}
