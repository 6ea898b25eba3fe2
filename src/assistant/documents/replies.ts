import { cite } from '#documents/passage-text.ts'
import { toUsed } from '#memory/rows.ts'
import type { Answer } from '#shared/answer.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Evidence } from '../evidence/types.ts'
import { quotedText } from '../grounding/cited-text.ts'
import type { Reply } from '../turn/route.ts'

export const NOT_FOUND = 'That is not in your documents.'
const NEAREST = 3

export function quotedAnswer(
  { band, quotes, facts }: Pick<Evidence, 'band' | 'quotes' | 'facts'>,
  conflicts: MemoryRow[] = [],
): Answer {
  const notices = conflicts.map(
    ({ text }) => `You told me “${text}”, but the document says otherwise. The answer follows the document.`,
  )
  const memories = [...facts, ...conflicts.map(toUsed).filter(({ id }) => !facts.some((fact) => fact.id === id))]
  return {
    ...quotedText(quotes),
    basis: 'documents',
    sure: band === 'sure',
    memories,
    ...(notices.length > 0 && { notices }),
  }
}

export function refusal(reason: string, text: string, evidence?: Pick<Evidence, 'passages'>): Reply {
  const nearest = evidence?.passages.slice(0, NEAREST).map((passage) => cite(passage))
  return { route: 'none', reason, answer: { text, basis: 'none', sure: false, citations: [], memories: [], nearest } }
}
