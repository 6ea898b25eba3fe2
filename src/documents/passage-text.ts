import type { Citation } from '#shared/answer.ts'
import type { PassageRow } from '#storage/tables/documents.ts'
import type { FoundPassage } from './types.ts'

/** What a passage is about, which its own words often leave out: "Pricing › Pro". */
export function contextOf({ headings, leadIn }: PassageRow): string {
  return [...headings, leadIn].filter(Boolean).join(' › ')
}

/** Some or all of a passage's text as the indexes and the reranker read it. */
export function inContext(passage: PassageRow, text: string = passage.text): string {
  const context = contextOf(passage)
  return context ? `${context}\n${text}` : text
}

export function cite(passage: Omit<FoundPassage, 'score'>, quote: string = passage.text): Citation {
  const { documentId, documentName, page, pageLabel, slide, sheet, headings, firstBlock, text, notebook } = passage
  const linesBefore = text.slice(0, Math.max(0, text.indexOf(quote))).split('\n').length - 1
  const row = passage.rows?.[linesBefore] ?? passage.row
  const time = passage.times?.[linesBefore] ?? passage.time
  const position = Object.entries({ page, pageLabel, slide, sheet, row, time, notebook }).filter(
    ([, value]) => value !== undefined,
  )
  return { documentId, documentName, ...Object.fromEntries(position), headings, block: firstBlock, quote }
}
