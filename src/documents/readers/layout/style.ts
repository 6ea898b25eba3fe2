import { dictionary } from '#language/spelling.ts'
import { rarerWordsFor, type Vocabulary, vocabularyOf } from '../hyphens.ts'
import { commonest } from '../statistics.ts'
import type { PageText, Span } from './types.ts'

/** How a document's ordinary text is set, against which headings and gaps are measured. */
export interface Style {
  size: number
  font: string
  /** From one baseline to the next, in units of the size. */
  leading: number
  /** The sizes above the ordinary one, largest first. */
  headingSizes: number[]
  vocabulary: Vocabulary
}

const HEADING_SCALE = 1.12

export async function styleOf(pages: PageText[]): Promise<Style> {
  const spans = pages.flatMap(({ layers }) => layers.flat())
  const length = ({ text }: Span): number => text.length
  const size = commonest(spans, roundedSize, length) ?? 10
  const steps = spans.map((span, index) => {
    const last = spans[index - 1]
    return last && roundedSize(span) === size && length(last) > 30 ? (span.y - last.y) / span.size : 0
  })
  const lineSteps = steps.filter((step) => step > 0.9 && step < 2.6)
  const larger = spans.map(roundedSize).filter((other) => other >= size * HEADING_SCALE)
  const texts = spans.map(({ text }) => text)
  return {
    size,
    font: commonest(spans, ({ font }) => font, length) ?? '',
    leading: commonest(lineSteps, (step) => Math.round(step * 20) / 20) ?? 1.2,
    headingSizes: [...new Set(larger)].sort((a, b) => b - a),
    vocabulary: { ...vocabularyOf(texts, await dictionary()), rarer: await rarerWordsFor(texts) },
  }
}

export function roundedSize({ size }: Span): number {
  return Math.round(size * 2) / 2
}
