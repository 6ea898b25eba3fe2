import { groupBy } from '#shared/group-by.ts'
import { writeRuns } from '../marks/runs.ts'
import { bracketed, fraction } from '../marks/scripts.ts'
import { runsOf } from '../statistics.ts'
import { extentOf, joinSpans } from './lines.ts'
import type { Span } from './types.ts'

/** All in units of the size of the text that a script is set beside. */
const RISE = { least: 0.18, most: 0.75 }
const DROP = { least: 0.07, most: 0.55 }
const SIZE = { least: 0.45, most: 0.9 }
const WIDEST_GAP = 0.35
const LONGEST_SCRIPT = 16
/** Spans are looked up by their baseline, in bands of this many points. */
const BAND = 24

function byBaseline(spans: Span[]): (y: number) => Span[] {
  const bands = groupBy(spans, ({ y }) => Math.floor(y / BAND))
  return (y) => [-1, 0, 1].flatMap((step) => bands.get(Math.floor(y / BAND) + step) ?? [])
}

/** Brings raised and lowered text onto the line that it belongs to, and spells it as such. */
export function withScriptsSet(spans: Span[]): Span[] {
  const near = byBaseline(spans)
  const stretches = runsOf(spans, (span, last) => {
    return (
      Math.abs(span.y - last.y) + Math.abs(span.size - last.size) < 0.3 &&
      Math.abs(span.left - last.right) < WIDEST_GAP * span.size
    )
  })
  const scripts = new Map<Span, Span[]>()
  const others = stretches.flatMap((stretch) => {
    const isShort = stretch.reduce((length, { text }) => length + text.length, 0) <= LONGEST_SCRIPT
    const script = isShort ? joinSpans(stretch) : undefined
    const base = script && baseOf(script, near(script.y))
    if (!script || !base) return stretch
    const text = writeRuns([{ text: script.text, shift: script.y < base.y ? 'raised' : 'lowered' }])
    scripts.set(base, [
      ...(scripts.get(base) ?? []),
      { ...script, text, y: base.y, size: base.size, order: base.order },
    ])
    return []
  })
  // A script may have been drawn long after its line, and may have scripts of its own.
  const kept = new Set(others)
  return spans.flatMap((span) =>
    [...(kept.has(span) ? [span] : []), ...(scripts.get(span) ?? [])].sort((a, b) => a.left - b.left),
  )
}

/** The text that it follows or, as at the start of a footnote, leads. */
function baseOf(script: Span, spans: Span[]): Span | undefined {
  const larger = spans.filter(({ y, size }) => {
    const [scale, rise] = [script.size / size, (y - script.y) / size]
    const isSmaller = isBetween(scale, SIZE)
    // Some programs raise a figure without making it smaller.
    if (!isSmaller) return Math.abs(scale - 1) < 0.1 && rise > 0.28 && rise < 0.6 && /^[-−]?\d{1,2}$/.test(script.text)
    return isBetween(rise, RISE) || isBetween(-rise, DROP)
  })
  const touches = (gap: number, { size }: Span): boolean => gap > -0.2 * size && gap < WIDEST_GAP * size
  return (
    larger.find((span) => touches(script.left - span.right, span)) ??
    larger.find((span) => span.y > script.y && touches(span.left - script.right, span))
  )
}

function isBetween(value: number, { least, most }: { least: number; most: number }): boolean {
  return value >= least && value <= most
}

/** A level line on the page. */
interface Rule {
  left: number
  right: number
  top: number
}

/** Spells the fractions and roots that are drawn with a rule. The shortest come first, since they may be inside others. */
export function withFractionsSet(spans: Span[], rules: Rule[]): Span[] {
  const near = byBaseline(spans)
  const replaced = new Map<Span, Span | undefined>()
  const now = (span: Span): Span[] => (replaced.has(span) ? [replaced.get(span) ?? []].flat().flatMap(now) : [span])
  for (const rule of rules.toSorted((a, b) => a.right - a.left - (b.right - b.left))) {
    const around = near(rule.top).flatMap(now)
    const { parts = [], whole } = rootAt(rule, around) ?? fractionAt(rule, around) ?? {}
    for (const part of parts) replaced.set(part, part === parts[0] ? whole : undefined)
  }
  return spans.flatMap(now)
}

function spansAlong({ left, right, top }: Rule, spans: Span[], size: number): Span[] {
  return spans.filter((span) => span.left > left - 1 && span.right < right + 1 && Math.abs(span.y - top) < 1.25 * size)
}

function rootAt(rule: Rule, around: Span[]): { parts: Span[]; whole: Span } | undefined {
  const sign = around.find(
    ({ text, right, y, size }) =>
      text.endsWith('√') && Math.abs(right - rule.left) < 0.3 * size && Math.abs(y - rule.top) < 1.25 * size,
  )
  const under = sign ? spansAlong(rule, around, sign.size).filter((span) => span !== sign && span.y > rule.top) : []
  const [first] = under.toSorted((a, b) => b.size - a.size)
  if (!sign || !first) return undefined
  return {
    parts: [sign, ...under],
    whole: { ...first, text: sign.text + bracketed(termOf(under)), left: sign.left, right: rule.right },
  }
}

/** A rule as wide as the text that is centred over and under it, in the middle of a line that goes on beside it. */
function fractionAt(rule: Rule, around: Span[]): { parts: Span[]; whole: Span } | undefined {
  const { left, right, top: bar } = rule
  const beside = around.filter(({ y, size, ...span }) => {
    const gap = Math.max(left - span.right, span.left - right)
    return y - bar > 0.1 * size && y - bar < 0.5 * size && gap > -0.1 * size && gap < 0.7 * size
  })
  const [line] = beside
  if (!line) return undefined
  const parts = spansAlong(rule, around, line.size)
  const [over, under] = [parts.filter(({ y }) => y < bar), parts.filter(({ y }) => y > line.y + 0.15 * line.size)]
  const isCentred = (term: Span[]): boolean =>
    Math.abs(extentOf(term).left + extentOf(term).right - left - right) < 0.5 * line.size
  const width = extentOf(parts).right - extentOf(parts).left
  if (!isCentred(over) || !isCentred(under) || right - left - width > 0.7 * line.size) return undefined
  const text = fraction(
    termOf(over),
    termOf(parts.filter(({ y }) => y >= bar)),
    beside.find((span) => span.left < left)?.text,
  )
  return { parts, whole: { ...line, text, left, right, order: Math.min(...parts.map(({ order }) => order)) } }
}

function termOf(spans: Span[]): string {
  return joinSpans(withScriptsSet(spans)).text
}
