import { extentOf } from '../layout/lines.ts'
import { type Run, writeRuns } from '../marks/runs.ts'
import { inSymbolFont } from '../marks/symbols.ts'
import { runsOf } from '../statistics.ts'
import { type Box, searchable } from './boxes.ts'
import type { Glyph, Ink } from './ink.ts'
import { overlaysOf } from './overlays.ts'
import { rulesAmong, struckGlyphs } from './struck-glyphs.ts'

/** A piece of text as pdf.js gives it, with the place where it starts. */
export interface Piece {
  text: string
  x: number
  y: number
  fontName: string
  isRightToLeft: boolean
  isSlanted: boolean
  /** Its length then takes in the gap up to the next piece. */
  endsInSpace: boolean
}

/** Pieces and glyphs come in the same order, apart from glyphs that lie off the page. */
const FARTHEST_SEARCH = 500

/** A piece's text as the page shows it. Where some is left out, each stretch that stays says where it stands. */
export type Stretch = { text: string } & Partial<Pick<Box, 'left' | 'right'>>

/** Each piece's stretches. A watermark has none, and neither has unseen text that lies over seen text. */
export function markedTexts(pieces: Piece[], ink: Ink, strikes: Box[]): { texts: Stretch[][]; watermarks: string[] } {
  const lines = withGlyphs(
    pieces,
    ink.glyphs.filter(({ text }) => /[^\s\p{Cf}]/u.test(text)),
  )
  const { watermarks, unseen } = overlaysOf(lines, ink)
  const struck = new Set(struckGlyphs([...rulesAmong(ink.shapes), ...strikes], searchable(ink.glyphs)))
  const texts = lines.map(({ text, glyphs, fontName, endsInSpace }): Stretch[] => {
    if (watermarks.has(glyphs)) return []
    const write = (runs: Run[]): string => writeRuns(runs.map((run) => inFont(run, fontName))).trim()
    if (!glyphs.some((glyph) => struck.has(glyph) || unseen.has(glyph)))
      return [{ text: write([{ text }]), ...(endsInSpace && glyphs[0]?.isLevel && extentOf(glyphs)) }]
    const stretches = runsOf(
      lettersOf(text, glyphs),
      (letter, last) => unseen.has(letter.glyph) === unseen.has(last.glyph),
    )
    return stretches
      .filter((letters) => letters.every(({ glyph }) => !unseen.has(glyph)))
      .map((letters) => ({
        text: write(letters.map(({ text, glyph }) => ({ text, struck: struck.has(glyph) }))),
        ...(stretches.length > 1 && glyphs[0]?.isLevel && extentOf(letters.map(({ glyph }) => glyph))),
      }))
  })
  return { texts, watermarks: lines.filter(({ glyphs }) => watermarks.has(glyphs)).map(({ text }) => text) }
}

function withGlyphs(pieces: Piece[], glyphs: Glyph[]): (Piece & { glyphs: Glyph[] })[] {
  let next = 0
  return pieces.map((piece) => {
    const isStart = (glyph: Glyph | undefined): boolean =>
      !glyph || Math.hypot(glyph.x - piece.x, glyph.y - piece.y) < 0.1 * glyph.size
    let from = next
    while (from - next < FARTHEST_SEARCH && !isStart(glyphs[from])) from++
    if (!glyphs[from] || from - next === FARTHEST_SEARCH) return { ...piece, glyphs: [] }
    next = from
    // A ligature is one glyph for several letters.
    const own: Glyph[] = []
    const { length } = piece.text.replace(/\s/g, '')
    for (let glyph = glyphs[next]; glyph && own.length < length; glyph = glyphs[++next])
      for (let count = glyph.text.replace(/\s/g, '').length; count > 0; count--) own.push(glyph)
    return { ...piece, glyphs: piece.isRightToLeft ? own.reverse() : own }
  })
}

/** Each letter with the spaces before it, and its glyph. */
function lettersOf(text: string, glyphs: Glyph[]): { text: string; glyph: Glyph }[] {
  let at = 0
  return Array.from(text.matchAll(/\s*(\S)/gu)).flatMap(([spaced, letter = '']) => {
    const glyph = glyphs[at] ?? glyphs.at(-1)
    at += letter.length
    return glyph ? { text: spaced, glyph } : []
  })
}

/** LibreOffice's own font for symbols has no Latin letters, but keeps their codes for Symbol's Greek. */
function inFont(run: Run, font: string): Run {
  if (!/OpenSymbol/.test(font)) return { ...run, font }
  return { ...run, text: run.text.replace(/[a-z]+/gi, (letters) => inSymbolFont(letters, 'Symbol')) }
}
