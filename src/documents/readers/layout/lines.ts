import { hasUnspacedScript } from '#language/words.ts'
import { commonest, runsOf, shareOf } from '../statistics.ts'
import type { Line, Span } from './types.ts'

/** Gaps, in units of the font's size. */
const WORD_GAP = 0.12
const CELL_GAP = 0.75
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u
const LIST_MARKER =
  /^(?:[^\p{L}\p{N}]|o|\(?(?:\d{1,3}(?:\.\d+)*|[a-zA-Z]|[ivx]{1,5})[.)]|\d{1,2}(?:\.\d{1,2})+|\[\d+\])$/u

/** Joins the pieces that were drawn one after the other, side by side. */
export function joinNeighbours(spans: Span[]): Span[] {
  const touches = (span: Span, last: Span): boolean => {
    const gap = Math.max(span.left - last.right, last.left - span.right)
    const isForward = span.left >= last.left || RIGHT_TO_LEFT.test(span.text + last.text)
    return sharesBaseline(span, last) && isForward && gap < CELL_GAP * Math.max(span.size, last.size)
  }
  return runsOf(spans, touches).map(joinSpans)
}

export function linesOf(spans: Span[]): Line[] {
  const downwards = spans.toSorted((a, b) => a.y - b.y)
  return runsOf(downwards, (span, _, [first = span]) => sharesBaseline(span, first)).map((row) => {
    const across = row.toSorted((a, b) => a.left - b.left)
    const cells = runsOf(across, sharesCell).map(joinSpans)
    return { ...joinSpans(cells), cells }
  })
}

export function isRightToLeft(spans: Span[]): boolean {
  const worded = spans.filter(({ text }) => /\p{L}/u.test(text))
  return shareOf(worded, ({ text }) => RIGHT_TO_LEFT.test(text)) >= 0.5
}

export function extentOf(spans: Pick<Span, 'left' | 'right'>[]): { left: number; right: number } {
  return {
    left: spans.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY),
    right: spans.reduce((most, { right }) => Math.max(most, right), Number.NEGATIVE_INFINITY),
  }
}

function sharesBaseline(a: Span, b: Span): boolean {
  return Math.abs(a.y - b.y) < 0.45 * Math.max(a.size, b.size)
}

function sharesCell(span: Span, last: Span, cell: Span[]): boolean {
  const gap = (span.left - last.right) / Math.max(span.size, last.size)
  const isMarked = cell.length === 1 && LIST_MARKER.test(last.text) && /^[\p{L}"“(]/u.test(span.text)
  return gap < (isMarked ? 4 : CELL_GAP / 2) || /^\p{Sc}$/u.test(last.text)
}

export function joinSpans(spans: Span[]): Span {
  const main = spans.reduce((longest, span) => (span.text.length > longest.text.length ? span : longest))
  if (spans.length === 1) return main
  const across = spans.toSorted((a, b) => a.left - b.left)
  const ordered = isRightToLeft(spans) ? across.reverse() : across
  return {
    ...main,
    ...extentOf(spans),
    text: ordered.map((span, index) => separator(ordered[index - 1], span)).join(''),
    font:
      commonest(
        spans,
        ({ font }) => font,
        ({ text }) => text.length,
      ) ?? main.font,
    order: spans.reduce((least, { order }) => Math.min(least, order), main.order),
  }
}

/** A span's text, with what belongs between it and the one before. */
function separator(last: Span | undefined, span: Span): string {
  if (!last) return span.text
  const gap = Math.max(span.left - last.right, last.left - span.right) / Math.max(span.size, last.size)
  // Some producers make text bold by drawing it twice.
  if (span.text === last.text && Math.abs(span.left - last.left) < 0.1 * span.size) return ''
  const isUnspaced = hasUnspacedScript(last.text.slice(-1)) && hasUnspacedScript(span.text.slice(0, 1))
  return gap > (isUnspaced ? CELL_GAP : WORD_GAP) ? ` ${span.text}` : span.text
}
