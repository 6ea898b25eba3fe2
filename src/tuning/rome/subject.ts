import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { documentTokens } from '#models/tokens/prompt-tokens.ts'
import type { Fact } from '#storage/tables/adapters.ts'

export interface PlacedSubject {
  ids: number[]
  /** The positions of the subject's first and last tokens. */
  first: number
  last: number
}

/** The tokens of a sentence start, after whatever text comes `before` it, and where its subject lies among them. */
export function placeSubject(
  tokenizer: PreTrainedTokenizer,
  { subject, start }: Omit<Fact, 'ending'>,
  before = '',
): PlacedSubject {
  const at = start.indexOf(subject)
  // A token carries the space in front of it.
  const lengthUpTo = (end: number): number => documentTokens(tokenizer, (before + start.slice(0, end)).trimEnd()).length
  return {
    ids: documentTokens(tokenizer, before + start),
    first: lengthUpTo(at),
    last: lengthUpTo(at + subject.length) - 1,
  }
}
