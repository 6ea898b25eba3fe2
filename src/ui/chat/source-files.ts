import type { Citation } from '#shared/answer.ts'
import { groupBy } from '#shared/group-by.ts'
import { describePosition } from '#shared/place.ts'

export interface SourcePlace {
  citation: Citation
  /** The numbers of the citations that it stands for. */
  first: number
  last: number
  /** The answer does not already show its words. */
  withQuote: boolean
}

/** The cited places of each file. Citations in a run that would all look the same share one. */
export function sourceFiles(citations: Citation[], shown: string): SourcePlace[][] {
  const places: SourcePlace[] = []
  const lookOf = (citation: Citation): string => `${citation.documentId} ${describePosition(citation)}`
  for (const [at, citation] of citations.entries()) {
    const [above, withQuote] = [places.at(-1), !shown.includes(citation.quote)]
    const repeats = above && !above.withQuote && !withQuote && lookOf(above.citation) === lookOf(citation)
    if (repeats) above.last = at + 1
    else places.push({ citation, first: at + 1, last: at + 1, withQuote })
  }
  return [...groupBy(places, ({ citation }) => citation.documentId).values()]
}
