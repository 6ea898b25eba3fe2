import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { asPlainText } from '../tokens/plain-text.ts'

export interface Sequence {
  ids: number[]
  /** How many of the ids belong to the first text. The rest are the second's. */
  firstLength: number
}

export interface Sequencer {
  single(text: string): Sequence
  /** The query is tokenised once for all its texts. */
  pairs(query: string, texts: string[]): Sequence[]
}

/** Far more than any token covers. It spares tokenising the whole of a long text to keep its start. */
const CHARACTERS_PER_TOKEN = 32

/** Lays texts out as BERT reads them. The library's own truncation would cut off the closing marker. */
export function createSequencer(tokenizer: PreTrainedTokenizer, maxTokens: number): Sequencer {
  const markers = tokenizer.encode('')
  const opening = markers.slice(0, 1)
  const closing = markers.slice(1)

  function encode(text: string, limit: number): number[] {
    const start = asPlainText(text.trim().slice(0, limit * CHARACTERS_PER_TOKEN), tokenizer.all_special_tokens)
    return tokenizer.encode(start, { add_special_tokens: false }).slice(0, limit)
  }

  const first = (text: string, room: number): number[] => [...opening, ...encode(text, room - 2), ...closing]

  return {
    single(text): Sequence {
      const ids = first(text, maxTokens)
      return { ids, firstLength: ids.length }
    },
    pairs(query, texts): Sequence[] {
      // However long the query, it leaves half of the room to the text.
      const head = first(query, Math.floor(maxTokens / 2))
      return texts.map((text) => ({
        ids: [...head, ...encode(text, maxTokens - head.length - 1), ...closing],
        firstLength: head.length,
      }))
    },
  }
}
