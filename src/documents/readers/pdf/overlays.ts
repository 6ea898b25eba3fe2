import { commonest, quantile } from '../statistics.ts'
import { type Box, grown, searchable } from './boxes.ts'
import type { Glyph, Ink } from './ink.ts'

/** What lies over a page's text and is no part of it. A line is the glyphs of one piece of text. */
export interface Overlays {
  watermarks: Set<Glyph[]>
  unseen: Set<Glyph>
}

/** A watermark's size, in units of the ordinary text's. */
const SCALE = { pale: 1.5, dark: 2.5, alone: 4 }
/** With more letters than this, and most of the page's, unseen text is the text of a scan. */
const LEAST_SCANNED = 200

export function overlaysOf(lines: { glyphs: Glyph[]; isSlanted: boolean }[], ink: Ink): Overlays {
  const letters = lines.flatMap(({ glyphs }) => glyphs)
  const hidden = hiddenAmong(letters, ink)
  const isScan = hidden.size > Math.max(LEAST_SCANNED, letters.length * 0.6)
  const isWatermark = watermarkTest(letters)
  const watermarks = new Set(lines.filter(isWatermark).map(({ glyphs }) => glyphs))
  if (isScan || hidden.size === 0) return { watermarks, unseen: new Set() }
  const marked = new Set([...watermarks].flat())
  const seenIn = searchable(letters.filter((glyph) => !hidden.has(glyph) && !marked.has(glyph)))
  const unseen = lines.flatMap(({ glyphs }) => {
    const own = glyphs.filter((glyph) => hidden.has(glyph))
    const clashes = own.filter((glyph) => seenIn(grown(glyph, 0, 0.15 * glyph.size)).length > 0).length
    return clashes >= Math.min(3, own.length / 2) ? own : []
  })
  return { watermarks, unseen: new Set(unseen) }
}

/** Text without ink, in the colour of what is behind it, painted over, or too small to see. */
function hiddenAmong(letters: Glyph[], { shapes }: Ink): Set<Glyph> {
  const lettersIn = searchable(letters)
  const [covered, behind] = [new Set<Glyph>(), new Map<Glyph, string>()]
  for (const shape of shapes.filter(({ isFilled, opacity }) => isFilled && opacity === 1)) {
    for (const glyph of lettersIn(shape).filter((other) => isWithin(other, shape))) {
      if (shape.order < glyph.order) behind.set(glyph, shape.colour)
      else if (shape.isRectangle) covered.add(glyph)
    }
  }
  const blends = (glyph: Glyph): boolean => glyph.colour === (behind.get(glyph) ?? '#ffffff')
  return new Set(letters.filter((glyph) => glyph.isBlank || glyph.size < 1.5 || covered.has(glyph) || blends(glyph)))
}

function isWithin({ top, bottom }: Box, outer: Box): boolean {
  return top >= outer.top - 0.5 && bottom <= outer.bottom + 0.5
}

/** Large or pale text is a watermark if it slants across the page or runs through the ordinary text. */
function watermarkTest(letters: Glyph[]): (line: { glyphs: Glyph[]; isSlanted: boolean }) => boolean {
  const level = letters.filter(({ isLevel }) => isLevel)
  const sample = level.filter((_, at) => at % Math.ceil(level.length / 200) === 0)
  const usual = quantile(
    sample.map(({ size }) => size),
    0.5,
  )
  const usualPaleness = commonest(sample, palenessOf) ?? 0
  const ordinaryIn = searchable(level.filter(({ size }) => size < usual * SCALE.pale))
  return ({ glyphs, isSlanted }) => {
    const [first] = glyphs
    if (!first || first.isBlank || !usual) return false
    const scale = first.size / usual
    const isPale = palenessOf(first) > usualPaleness + 0.4 && first.colour !== '#ffffff'
    if (isSlanted) return isPale || scale > SCALE.dark
    if (scale < (isPale ? SCALE.pale : SCALE.dark)) return false
    const isWord = glyphs.filter(({ text }) => /\p{L}/u.test(text)).length > 3
    return (
      glyphs.filter((glyph) => ordinaryIn(glyph).length > 0).length > 1 || (isPale && isWord && scale > SCALE.alone)
    )
  }
}

/** From 0 for black to 1 for what cannot be told from white paper. */
function palenessOf({ colour, opacity }: Glyph): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
  return 1 - opacity * (1 - (0.3 * red + 0.6 * green + 0.1 * blue))
}
