import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { createQueue } from '#shared/queue.ts'
import { hearMessages } from '../engines/hear-messages.ts'
import { planBatches } from './batches.ts'
import { createSequencer, type Sequence } from './encoder-input.ts'

/** A BERT model: an embedder if its network gives hidden states, a cross-encoder if it gives logits. */
export interface Encoder {
  embed(texts: string[], signal: AbortSignal): Promise<Float32Array[]>
  score(query: string, texts: string[], signal: AbortSignal): Promise<number[]>
}

/** All that an engine has to supply. */
export interface EncoderNetwork {
  /** The most tokens in a batch. With 0, each text runs alone. */
  batchTokens: number
  /** For each sequence, a cross-encoder's logit, or else the hidden state of each token. */
  read(batch: Sequence[]): Promise<Float32Array[]>
}

/** Shared by all encoders and taken a batch at a time, so that a question never waits for a whole call of indexing. */
const queue = createQueue()

export function createEncoder(network: EncoderNetwork, tokenizer: PreTrainedTokenizer, maxTokens: number): Encoder {
  const sequencer = createSequencer(tokenizer, maxTokens)

  async function run<Result>(
    sequences: Sequence[],
    signal: AbortSignal,
    reduce: (values: Float32Array, tokens: number) => Result,
  ): Promise<Result[]> {
    const results = new Array<Result>(sequences.length)
    const lengths = sequences.map(({ ids }) => ids.length)
    for (const indices of planBatches(lengths, network.batchTokens)) {
      const rows = await queue(async () => {
        await hearMessages()
        signal.throwIfAborted()
        return network.read(indices.flatMap((index) => sequences[index] ?? []))
      })
      indices.forEach((index, row) => {
        results[index] = reduce(rows[row] ?? new Float32Array(), lengths[index] ?? 0)
      })
    }
    return results
  }

  return {
    embed: (texts, signal) => run(texts.map(sequencer.single), signal, meanDirection),
    score: (query, texts, signal) => run(sequencer.pairs(query, texts), signal, ([logit = 0]) => logit),
  }
}

/** The mean of the tokens' hidden states, as a unit vector. */
function meanDirection(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens)
  for (let start = 0; start < states.length; start += sum.length) {
    for (let index = 0; index < sum.length; index++) sum[index] = (sum[index] ?? 0) + (states[start + index] ?? 0)
  }
  const norm = Math.hypot(...sum) || 1
  return sum.map((value) => value / norm)
}
