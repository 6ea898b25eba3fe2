import type { Span } from '../layout/types.ts'
import { tickBox } from '../marks/symbols.ts'
import { type Box, grown, middleOf, searchable } from './boxes.ts'
import type { Shape } from './ink.ts'

export interface Tick extends Box {
  isTicked: boolean
}

/** In points. */
const SIDE = { least: 6, most: 16 }
/** A page with more small squares or circles than this is a chart. */
const MOST_BOXES = 400

const sideOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top)

const isTypedMark = ({ text }: Span): boolean => /^[xX×✓✔✕✖✗✘]$/.test(text)
const isIn =
  (box: Box) =>
  ({ left, right, y, size }: Span): boolean =>
    left + right > 2 * box.left && left + right < 2 * box.right && y - size / 3 > box.top && y - size / 3 < box.bottom

/** The boxes and round buttons of a form that was printed. Without one that is ticked, they are only bullets. */
export function drawnTicks(shapes: Shape[], spans: Span[]): Tick[] {
  const small = shapes.filter((shape) => sideOf(shape) <= SIDE.most)
  const squares = small.filter((shape) => {
    const side = Math.min(shape.right - shape.left, shape.bottom - shape.top)
    return !shape.isOpen && side >= SIDE.least && sideOf(shape) - side < 1
  })
  if (squares.length > MOST_BOXES) return []
  const [squaresIn, smallIn] = [searchable(squares), searchable(small)]
  const isOutermost = (box: Shape): boolean =>
    squaresIn(box).every(
      (other) => sideOf(other) < sideOf(box) || (sideOf(other) === sideOf(box) && other.order >= box.order),
    )
  const isMark = (mark: Shape, box: Shape): boolean =>
    mark.order >= box.order &&
    Math.min(mark.right - mark.left, mark.bottom - mark.top) > 0.25 * sideOf(box) &&
    (mark.isOpen || (mark.isFilled && mark.colour !== '#ffffff' && sideOf(mark) < 0.8 * sideOf(box)))
  const typed = spans.filter(isTypedMark)
  const boxes = squares
    .filter(isOutermost)
    .map((box) => ({ ...box, isTicked: smallIn(box).some((mark) => isMark(mark, box)) || typed.some(isIn(box)) }))
  const sides = boxes.filter(({ isTicked }) => isTicked).map(sideOf)
  return boxes.filter((box) => sides.some((side) => Math.abs(side - sideOf(box)) < 1.5))
}

/** Sets each box into the line of the words beside it. One with no words beside it says nothing. */
export function withTicks(spans: Span[], ticks: Tick[]): Span[] {
  const words = spans.filter((span) => !isTypedMark(span) || !ticks.some((tick) => tick.isTicked && isIn(tick)(span)))
  const all = [...words]
  for (const tick of ticks) {
    const [x, y] = middleOf(tick)
    const { left, right } = grown(tick, -0.15 * sideOf(tick))
    const distance = (span: Span): number => Math.max(span.left - x, x - span.right + 1, 0)
    const [label] = words
      .filter((span) => Math.abs(span.y - 0.35 * span.size - y) < 0.5 * span.size)
      .sort((a, b) => distance(a) - distance(b))
    // A box with another letter or a figure in it has that for its mark.
    if (!label || distance(label) === 0) continue
    const span = { ...label, text: tickBox(tick.isTicked).trim(), left, right }
    all.splice(all.indexOf(label) + Number(label.left < x), 0, span)
  }
  return all
}
