import { withoutClosingMarks } from '#language/words.ts'
import type { ChatEngine, ChatMessage, Generation } from '#models/types.ts'
import type { Quote } from '../../evidence/types.ts'
import type { Turn } from '../../turn-context.ts'
import { generate } from '../generate.ts'

export interface Reading {
  turn: Turn
  engine: ChatEngine
  question: string
  source: Quote
}

export const asking = (text: string, question: string): string => `Text: ${text}\nQuestion: ${question}`

/** Has the model read a quote, and gives the chance that its reply would begin in each of some ways. It writes one token. */
export function weighReplies(
  { turn, engine, question, source: { quote, headings } }: Reading,
  opening: ChatMessage[],
  candidates: string[],
): Promise<Generation> {
  const text = [headings?.at(-1), quote.replaceAll('\n', ' ')].filter(Boolean).join(': ')
  const asked = `${question.charAt(0).toUpperCase()}${withoutClosingMarks(question).slice(1)}?`
  const messages: ChatMessage[] = [...opening, { role: 'user', content: asking(text, asked) }]
  return generate(turn, engine, { messages, maxTokens: 1, candidates }, { temperature: 0, onText: () => true })
}
