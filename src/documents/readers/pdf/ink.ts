import { AnnotationMode, OPS, type PDFDocumentProxy, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type Box, boxAround, intersection, type Point } from './boxes.ts'

/** Everything is placed as on the upright page, with `y` growing downwards. */
interface Painted extends Box {
  /** As "#rrggbb". */
  colour: string
  opacity: number
  /** Its place in the order of drawing. */
  order: number
}

/** Its box is that of a small letter. */
export interface Glyph extends Painted {
  text: string
  /** Where it starts on its baseline. */
  x: number
  y: number
  size: number
  isLevel: boolean
  /** It is drawn without ink, on a layer that is off, or outside the area that shows. */
  isBlank: boolean
}

export interface Shape extends Painted {
  isFilled: boolean
  isRectangle: boolean
  /** Lines that enclose nothing, such as a tick. */
  isOpen: boolean
}

/** What a page paints, pictures apart. pdf.js gives a page's text without its colours or the lines through it. */
export interface Ink {
  glyphs: Glyph[]
  shapes: Shape[]
}

/** One stroke or outline of a path. A curve is known by its ends. */
interface Part {
  points: Point[]
  isOpen: boolean
}

type Matrix = number[]
/** pdf.js leaves these untyped. Each step's action says what it takes. */
type Action = (...values: never[]) => unknown
export type Layers = Awaited<ReturnType<PDFDocumentProxy['getOptionalContentConfig']>>

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0]
const FILLS = new Set<number>([
  OPS.fill,
  OPS.eoFill,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
])
/** By a path's step (move, line, two kinds of curve, close): how many numbers follow it. */
const STEP_LENGTHS = [2, 2, 6, 4, 0]
const X_HEIGHT = 0.55
const NOWHERE = boxAround([])
/** Stands for a pattern or a gradient. */
const PATTERN = '#7f7f7f'

export async function inkOf(page: PDFPageProxy, layers: Layers): Promise<Ink> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE })
  const { transform, width, height } = page.getViewport({ scale: 1 })
  const ink: Ink = { glyphs: [], shapes: [] }
  let state = {
    matrix: transform,
    clip: { left: 0, top: 0, right: width, bottom: height },
    ...{ fill: '#000000', stroke: '#000000', opacity: 1, mode: 0 },
    ...{ font: { scale: 0.001, isVertical: false }, size: 0, leading: 0, rise: 0 },
    ...{ letterSpacing: 0, wordSpacing: 0, stretch: 1 },
  }
  const saved: (typeof state)[] = []
  const shownLayers: boolean[] = []
  let [line, pen, order, isClipping] = [IDENTITY, 0, 0, false]

  const set = (change: Partial<typeof state>): unknown => (state = { ...state, ...change })
  const save = (): unknown => saved.push(state)
  const restore = (): unknown => (state = saved.pop() ?? state)
  const apply = (...matrix: number[]): unknown => set({ matrix: Util.transform(state.matrix, matrix) })
  const startLine = (matrix: Matrix): unknown => ([line, pen] = [matrix, 0])
  const move = (x: number, y: number): unknown => startLine(Util.transform(line, [1, 0, 0, 1, x, y]))
  const placed = (x: number, y: number, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = state.matrix): Point => [
    a * x + c * y + e,
    b * x + d * y + f,
  ]

  function showText(glyphs: (number | { unicode: string; width: number; isSpace: boolean })[]): void {
    const { size, stretch, rise, opacity, mode, font, clip } = state
    const matrix: Matrix = Util.transform(state.matrix, line)
    const [a = 1, b = 0, c = 0, d = 1] = matrix
    const colour = mode % 4 === 1 ? state.stroke : state.fill
    const [shownSize, isLevel] = [Math.abs(size) * Math.hypot(c, d), a > 0 && Math.abs(b) < 0.02 * a]
    const isOff = mode === 3 || opacity === 0 || shownLayers.includes(false)
    for (const glyph of font.isVertical ? [] : glyphs) {
      if (typeof glyph === 'number') {
        pen -= (glyph / 1000) * size * stretch
        continue
      }
      const advance = glyph.width * font.scale * size * stretch
      const [x, y] = placed(pen, rise, matrix)
      const box = boxAround([[x, y], placed(pen + advance, rise + size * X_HEIGHT, matrix)])
      const { left, top, right, bottom } = box
      const isBlank = isOff || !intersection(box, clip)
      // Spelt out, since spreading objects for every letter of a book doubles the time that it takes to read.
      ink.glyphs.push({
        text: glyph.unicode,
        x,
        y,
        left,
        top,
        right,
        bottom,
        size: shownSize,
        colour,
        opacity,
        order,
        isLevel,
        isBlank,
      })
      pen += advance + (state.letterSpacing + Number(glyph.isSpace) * state.wordSpacing) * stretch
    }
  }

  function paint(how: number, [path]: [Float32Array | null]): void {
    const parts = path ? partsOf(path, placed) : []
    const isFilled = FILLS.has(how)
    const look = { colour: isFilled ? state.fill : state.stroke, opacity: state.opacity, order, isFilled }
    const isPainted = how !== OPS.endPath && !shownLayers.includes(false)
    for (const shape of isPainted ? shapesOf(parts, state.clip, look) : []) ink.shapes.push(shape)
    if (isClipping) clipTo(parts.flatMap(({ points }) => points))
  }

  function clipTo(outline: Point[]): void {
    set({ clip: intersection(state.clip, boxAround(outline)) ?? NOWHERE })
    isClipping = false
  }

  const actions: Record<number, Action> = {
    [OPS.save]: save,
    [OPS.restore]: restore,
    [OPS.transform]: apply,
    [OPS.paintFormXObjectBegin]: (matrix: Float32Array | null) => [save(), apply(...(matrix ?? IDENTITY))],
    [OPS.paintFormXObjectEnd]: restore,
    [OPS.clip]: () => (isClipping = true),
    [OPS.eoClip]: () => (isClipping = true),
    [OPS.constructPath]: paint,
    [OPS.setFillRGBColor]: (fill: string) => set({ fill }),
    [OPS.setFillColorN]: () => set({ fill: PATTERN }),
    [OPS.setStrokeRGBColor]: (stroke: string) => set({ stroke }),
    [OPS.setGState]: (settings: [string, unknown][]) =>
      set({ opacity: Number(new Map(settings).get('ca') ?? state.opacity) }),
    [OPS.beginMarkedContent]: () => shownLayers.push(true),
    [OPS.beginMarkedContentProps]: (tag: string, layer: unknown) =>
      shownLayers.push(tag !== 'OC' || layers.isVisible(layer)),
    [OPS.endMarkedContent]: () => shownLayers.pop(),
    [OPS.beginText]: () => startLine(IDENTITY),
    [OPS.setTextMatrix]: (matrix: Float32Array) => startLine([...matrix]),
    [OPS.moveText]: move,
    [OPS.setLeadingMoveText]: (x: number, y: number) => [set({ leading: -y }), move(x, y)],
    [OPS.nextLine]: () => move(0, -state.leading),
    [OPS.setLeading]: (leading: number) => set({ leading }),
    [OPS.setTextRise]: (rise: number) => set({ rise }),
    [OPS.setCharSpacing]: (letterSpacing: number) => set({ letterSpacing }),
    [OPS.setWordSpacing]: (wordSpacing: number) => set({ wordSpacing }),
    [OPS.setHScale]: (percent: number) => set({ stretch: percent / 100 }),
    [OPS.setTextRenderingMode]: (mode: number) => set({ mode }),
    [OPS.setFont]: (id: string, size: number) => set({ size, font: fontOf(page, id) }),
    [OPS.showText]: showText,
  }
  for (const [index, step] of fnArray.entries()) {
    order = index
    actions[step]?.(...((argsArray[index] ?? []) as never[]))
  }
  return ink
}

export function fontOf(page: PDFPageProxy, id: string): { name: string; scale: number; isVertical: boolean } {
  const { name, fontMatrix, vertical } = Object(page.commonObjs.has(id) && page.commonObjs.get(id))
  return { name: String(name ?? ''), scale: Number(fontMatrix?.[0] ?? 0.001), isVertical: Boolean(vertical) }
}

function partsOf(path: Float32Array, placed: (x: number, y: number) => Point): Part[] {
  const parts: Part[] = []
  for (let at = 0; at < path.length; ) {
    const step = path[at] ?? 0
    at += 1 + (STEP_LENGTHS[step] ?? 0)
    if (step === 0) parts.push({ points: [], isOpen: true })
    const part = parts.at(-1)
    if (part && step > 1) part.isOpen = false
    if (STEP_LENGTHS[step]) part?.points.push(placed(path[at - 2] ?? 0, path[at - 1] ?? 0))
  }
  return parts.filter(({ points }) => points.length > 1)
}

function shapesOf(parts: Part[], clip: Box, look: Omit<Shape, keyof Box | 'isRectangle' | 'isOpen'>): Shape[] {
  return parts.flatMap(({ points, isOpen }) => {
    const whole = boxAround(points)
    const box = intersection(whole, clip)
    const isRectangle = parts.length === 1 && points.length <= 5 && points.every((point) => isCorner(point, whole))
    return box ? Object.assign(box, look, { isRectangle, isOpen: isOpen && !look.isFilled }) : []
  })
}

function isCorner([x, y]: Point, { left, top, right, bottom }: Box): boolean {
  return Math.min(x - left, right - x) < 0.5 && Math.min(y - top, bottom - y) < 0.5
}
