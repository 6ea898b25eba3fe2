import { type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { joinNeighbours } from '../layout/lines.ts'
import { withFractionsSet, withScriptsSet } from '../layout/scripts.ts'
import type { PageText, Span } from '../layout/types.ts'
import type { Annotations } from './annotations.ts'
import { drawnTicks, withTicks } from './drawn-ticks.ts'
import { fontOf, type Ink, inkOf, type Layers } from './ink.ts'
import { markedTexts } from './marked-text.ts'
import { rulesAmong } from './struck-glyphs.ts'

/** The text that a page draws, turned upright whichever way the page or the text is rotated. */
export async function pageText(
  page: PDFPageProxy,
  { strikes, ticks }: Annotations,
  shown: Layers,
): Promise<PageText & { watermarks: string[] }> {
  const { transform, width, height } = page.getViewport({ scale: 1 })
  // pdf.js spells a ligature out before it turns right-to-left text round, which swaps its letters.
  const { items } = await page.getTextContent({ disableNormalization: true })
  const drawn = items.filter((item) => 'str' in item).filter(({ str }) => str.trim())
  // A drawing that is damaged is no reason to lose the text.
  const ink: Ink | undefined = drawn.length > 0 ? await inkOf(page, shown).catch(() => undefined) : undefined
  const pieces = drawn.map((item) => {
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = Util.transform(transform, item.transform)
    // Vertical writing reads like ordinary lines on a page that is turned by a quarter.
    const isVertical = item.dir === 'ttb'
    const direction = (Math.round(Math.atan2(b, a) / (Math.PI / 8)) + (isVertical ? 4 : 0) + 16) % 16
    return {
      ...{ x, y, direction, text: item.str.trim(), font: item.fontName, fontName: fontOf(page, item.fontName).name },
      length: Math.abs(isVertical ? item.height : item.width),
      size: Math.hypot(c, d) || 1,
      isRightToLeft: item.dir === 'rtl',
      endsInSpace: item.str.endsWith(' '),
      isSlanted: direction % 4 !== 0,
    }
  })
  const { glyphs = [], shapes = [] } = ink ?? {}
  const { texts, watermarks } = markedTexts(pieces, { glyphs, shapes }, strikes)
  const byDirection = new Map<number, Span[]>()
  pieces.forEach(({ x, y, direction, length, size, font }, order) => {
    const stretches = texts[order]?.filter(({ text }) => text) ?? []
    if (stretches.length === 0) return
    const [cos, sin] = [Math.cos((direction * Math.PI) / 8), Math.sin((direction * Math.PI) / 8)]
    const left = x * cos + y * sin
    const down = y * cos - x * sin + Math.max(0, width * sin) + Math.max(0, -height * cos)
    const spans = byDirection.get(direction) ?? []
    byDirection.set(direction, spans)
    spans.push(...stretches.map((stretch) => ({ left, right: left + length, y: down, size, font, order, ...stretch })))
  })
  const level = byDirection.get(0)
  if (level)
    byDirection.set(
      0,
      withTicks(withFractionsSet(level, rulesAmong(shapes)), ticks.length > 0 ? ticks : drawnTicks(shapes, level)),
    )
  const layers = [...byDirection].sort(([, a], [, b]) => lengthOf(b) - lengthOf(a))
  const isSideways = (layers[0]?.[0] ?? 0) % 8 === 4
  return {
    page: page.pageNumber,
    height: isSideways ? width : height,
    layers: layers.map(([, spans]) => joinNeighbours(withScriptsSet(spans))),
    watermarks,
  }
}

function lengthOf(spans: Span[]): number {
  return spans.reduce((sum, { text }) => sum + text.length, 0)
}
