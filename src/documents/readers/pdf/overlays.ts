import { commonest, quantile } from '../statistics.ts'
import { type Box, grown, searchable } from './boxes.ts'
import type { Glyph, Ink } from './ink.ts'

/** What lies over a page's text and is no part of it. A line is the glyphs of one piece of text. */
export interface Overlays {
  watermarks: Set<Glyph[]>
  unseen: Set<Glyph>
}

/** A watermark's size, in units of the ordinary text's. */
const SCALE = { large: 1.5, huge: 2.5, alone: 4 }
/** How far from a line's letters, in units of its size, other text would be read into its paragraph. */
const REACH = 0.4
/** With more letters than this, and most of the page's, unseen text is the text of a scan. */
const LEAST_SCANNED = 200
const WHITE = '#ffffff'

export function overlaysOf(lines: { glyphs: Glyph[]; isSlanted: boolean }[], ink: Ink): Overlays {
  const letters = lines.flatMap(({ glyphs }) => glyphs)
  const { hidden, behind } = paintAround(letters, ink)
  const isScan = hidden.size > Math.max(LEAST_SCANNED, letters.length * 0.6)
  const isWatermark = watermarkTest(letters, hidden, behind)
  const watermarks = new Set(lines.filter(isWatermark).map(({ glyphs }) => glyphs))
  if (isScan || hidden.size === 0) return { watermarks, unseen: new Set() }
  const marked = new Set([...watermarks].flat())
  const seenIn = searchable(letters.filter((glyph) => !hidden.has(glyph) && !marked.has(glyph)))
  const unseen = lines.flatMap(({ glyphs }) => {
    const own = glyphs.filter((glyph) => hidden.has(glyph))
    const clashes = own.filter((glyph) => seenIn(grown(glyph, 0, REACH * glyph.size)).length > 0).length
    return clashes >= Math.min(3, own.length / 2) ? own : []
  })
  return { watermarks, unseen: new Set(unseen) }
}

/** The colour behind each letter, and those that are without ink, in that colour, painted over, or too small to see. */
function paintAround(letters: Glyph[], { shapes }: Ink): { hidden: Set<Glyph>; behind: Map<Glyph, string> } {
  const lettersIn = searchable(letters)
  const [covered, behind] = [new Set<Glyph>(), new Map<Glyph, string>()]
  for (const shape of shapes.filter(({ isFilled, opacity }) => isFilled && opacity === 1)) {
    for (const glyph of lettersIn(shape).filter((other) => isWithin(other, shape))) {
      if (shape.order < glyph.order) behind.set(glyph, shape.colour)
      else if (shape.isRectangle) covered.add(glyph)
    }
  }
  const blends = (glyph: Glyph): boolean => isAlike(glyph.colour, behind.get(glyph) ?? WHITE)
  const hidden = letters.filter((glyph) => glyph.isBlank || glyph.size < 1.5 || covered.has(glyph) || blends(glyph))
  return { hidden: new Set(hidden), behind }
}

function isAlike(colour: string, other: string): boolean {
  if (colour === other || colour === '#000000') return colour === other
  const levels = levelsOf(other)
  return levelsOf(colour).every((level, at) => Math.abs(level - (levels[at] ?? 0)) < 0.03)
}

/** Red, green and blue, each from 0 to 1. */
function levelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
}

function isWithin({ top, bottom }: Box, outer: Box): boolean {
  return top >= outer.top - 0.5 && bottom <= outer.bottom + 0.5
}

/** Large or pale text is a watermark if it slants across the page or runs through the ordinary text. */
function watermarkTest(
  letters: Glyph[],
  hidden: Set<Glyph>,
  behind: Map<Glyph, string>,
): (line: { glyphs: Glyph[]; isSlanted: boolean }) => boolean {
  const level = letters.filter(({ isLevel }) => isLevel)
  const sample = level.filter((_, at) => at % Math.ceil(level.length / 200) === 0)
  const usual = quantile(
    sample.map(({ size }) => size),
    0.5,
  )
  const usualPaleness = commonest(sample, palenessOf) ?? 0
  const isPale = (glyph: Glyph): boolean => glyph.colour !== WHITE && palenessOf(glyph) > usualPaleness + 0.4
  const ordinaryIn = searchable(level.filter(({ size }) => size < usual * SCALE.large))
  const isFaint = (glyph: Glyph): boolean => palenessOf(glyph) > 0.7 && !behind.has(glyph)
  const crosses = (glyph: Glyph): boolean =>
    ordinaryIn(grown(glyph, 0, isFaint(glyph) ? REACH * usual : 0)).some(
      (other) => !hidden.has(other) && !isPale(other),
    )
  const leastAlone = (glyph: Glyph): number => (isFaint(glyph) ? SCALE.huge : SCALE.alone)
  return ({ glyphs, isSlanted }) => {
    const [first] = glyphs
    if (!first || hidden.has(first) || !usual) return false
    const [scale, pale] = [first.size / usual, isPale(first)]
    if (isSlanted) return pale || scale > SCALE.huge
    if (!pale && scale < SCALE.large) return false
    const isWord = glyphs.filter(({ text }) => /\p{L}/u.test(text)).length > 3
    if ((isWord || scale > SCALE.huge) && glyphs.filter(crosses).length > 1) return true
    return pale && isWord && scale > leastAlone(first)
  }
}

/** From 0 for black to 1 for what cannot be told from white paper. */
function palenessOf({ colour, opacity }: Glyph): number {
  const [red = 0, green = 0, blue = 0] = levelsOf(colour)
  return 1 - opacity * (1 - (0.3 * red + 0.6 * green + 0.1 * blue))
}
