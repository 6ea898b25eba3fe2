import { z } from 'zod'
import type { Answer } from '#shared/answer.ts'
import { holdsInOrder, holdsWholeWords, wordCount } from './text.ts'

export const questionSchema = z.object({
  id: z.string(),
  kind: z.string(),
  question: z.string(),
  document: z.string(),
  evidence: z.array(z.string()),
  answers: z.array(z.string()).default([]),
  verdict: z.enum(['yes', 'no']).nullish(),
})
export type Question = z.infer<typeof questionSchema>

const MOST_WORDS = 150
const MOST_WORDS_BY_KIND: Record<string, number> = { steps: 300, 'two-hop': 300 }
const PASSAGES_SHOWN = 3

export const isAnswerable = ({ kind }: Question): boolean => kind !== 'unanswerable'

export function answers(text: string, { kind, evidence, answers }: Question): boolean {
  if (evidence.length > 0 && evidence.every((phrase) => holdsInOrder(text, phrase))) return true
  // One half of a two-hop question can hold its short answer by chance.
  return kind !== 'two-hop' && answers.some((answer) => holdsWholeWords(text, answer))
}

/** All that is wrong with the answer. None: it is right. */
export function flawsOf(question: Question, { basis, sure, text, verdict }: Answer): string[] {
  if (!isAnswerable(question)) return sure && basis === 'documents' ? ['sure, though the documents do not say'] : []
  const [words, most] = [wordCount(text), MOST_WORDS_BY_KIND[question.kind] ?? MOST_WORDS]
  return [
    basis !== 'documents' && `the basis is ${basis}`,
    !answers(text, question) && 'the text does not answer',
    Boolean(verdict && question.verdict && verdict !== question.verdict) && `the verdict is ${verdict}`,
    words > most && `${words} words, over ${most}`,
  ].filter((flaw) => flaw !== false)
}

/** A reader finds the answer in the text, or in the first passages under it. */
export function isShown(question: Question, { text, citations, nearest = [] }: Answer): boolean {
  const passages = [...citations, ...nearest].slice(0, PASSAGES_SHOWN).map(({ quote }) => quote)
  return answers([text, ...passages].join('\n'), question)
}
