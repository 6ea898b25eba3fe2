import type { Grammar } from '#shared/understanding.ts'
import { canState, declares, hasQuestionForm } from './shape.ts'

/** A part's grammar, whatever it is about. */
export function grammarOf(said: string): Grammar {
  const hasQuestion = hasQuestionForm(said)
  if (said.endsWith('?') || (hasQuestion && hasQuestionForm(said.split(' ', 2).join(' ')))) return 'question'
  if (declares(said)) return 'statement'
  if (hasQuestion) return 'mixed'
  return /[\d:=@]/.test(said) || canState(said) ? 'jotting' : 'topic'
}
