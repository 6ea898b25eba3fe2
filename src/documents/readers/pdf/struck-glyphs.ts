import { extentOf } from '../layout/lines.ts'
import { type Box, grown, middleOf } from './boxes.ts'
import type { Glyph, Shape } from './ink.ts'

/** In points. */
const THICKEST_RULE = 3
/** In units of the font's size: how far above the baseline a line strikes, and how far it may overshoot the words. */
const HEIGHT = { least: 0.14, most: 0.52 }
const OVERSHOOT = 0.7

/** The level lines on a page. */
export function rulesAmong(shapes: Shape[]): Shape[] {
  return shapes.filter(({ left, top, right, bottom, colour }) => {
    return bottom - top < THICKEST_RULE && right - left > 2 * Math.max(1, bottom - top) && colour !== '#ffffff'
  })
}

/** A line strikes text if it starts and ends with it. A table's border or a chart's grid runs on past the words. */
export function struckGlyphs(rules: Box[], glyphsIn: (box: Box) => Glyph[]): Glyph[] {
  return rules.flatMap((rule) => {
    const [, y] = middleOf(rule)
    const crossed = glyphsIn(grown(rule, 0, 12)).filter(({ y: baseline, size, isLevel }) => {
      return isLevel && baseline - y > HEIGHT.least * size && baseline - y < HEIGHT.most * size
    })
    const { left, right } = extentOf(crossed)
    const size = crossed.reduce((most, glyph) => Math.max(most, glyph.size), 0)
    const fits = Math.max(left - rule.left, rule.right - right) < OVERSHOOT * size
    const covers = rule.right - rule.left > 0.8 * (right - left)
    // Words may be struck across a tab, but two labels on one grid line are far apart.
    const inked = crossed.reduce((sum, glyph) => sum + glyph.right - glyph.left, 0)
    return fits && covers && inked > 0.4 * (right - left) ? crossed : []
  })
}
