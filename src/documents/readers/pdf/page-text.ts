import { type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { joinNeighbours } from '../layout/lines.ts'
import type { PageText, Span } from '../layout/types.ts'

/** The text that a page draws, turned upright whichever way the page or the text is rotated. */
export async function pageText(page: PDFPageProxy): Promise<PageText> {
  const { transform, width, height } = page.getViewport({ scale: 1 })
  // pdf.js spells a ligature out before it turns right-to-left text round, which swaps its letters.
  const { items } = await page.getTextContent({ disableNormalization: true })
  const byDirection = new Map<number, Span[]>()
  items.forEach((item, order) => {
    if (!('str' in item) || !item.str.trim()) return
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = Util.transform(transform, item.transform)
    // Vertical writing reads like ordinary lines on a page that is turned by a quarter.
    const isVertical = item.dir === 'ttb'
    const direction = (Math.round(Math.atan2(b, a) / (Math.PI / 8)) + (isVertical ? 4 : 0) + 16) % 16
    const [cos, sin] = [Math.cos((direction * Math.PI) / 8), Math.sin((direction * Math.PI) / 8)]
    const left = x * cos + y * sin
    const spans = byDirection.get(direction) ?? []
    byDirection.set(direction, spans)
    spans.push({
      text: item.str.trim(),
      left,
      right: left + Math.abs(isVertical ? item.height : item.width),
      y: y * cos - x * sin + Math.max(0, width * sin) + Math.max(0, -height * cos),
      size: Math.hypot(c, d) || 1,
      font: item.fontName,
      order,
    })
  })
  const layers = [...byDirection].sort(([, a], [, b]) => lengthOf(b) - lengthOf(a))
  const isSideways = (layers[0]?.[0] ?? 0) % 8 === 4
  return {
    page: page.pageNumber,
    height: isSideways ? width : height,
    layers: layers.map(([, spans]) => joinNeighbours(spans)),
  }
}

function lengthOf(spans: Span[]): number {
  return spans.reduce((sum, { text }) => sum + text.length, 0)
}
