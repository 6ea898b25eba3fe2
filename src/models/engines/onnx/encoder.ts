import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { createQueue } from '#shared/queue.ts'
import { createSequencer, type Sequence } from '../../tokens/encoder-input.ts'
import { hearMessages } from '../hear-messages.ts'
import { planBatches } from './batches.ts'
import { floatsOf, integerTensor } from './tensors.ts'
import type { Session } from './types.ts'

/** A BERT model: an embedder if its graph gives hidden states, a cross-encoder if it gives logits. */
export interface Encoder {
  embed(texts: string[], signal: AbortSignal): Promise<Float32Array[]>
  score(query: string, texts: string[], signal: AbortSignal): Promise<number[]>
}

export interface EncoderLimits {
  maxTokens: number
  /** The most tokens in a batch. With 0, each text runs alone. */
  batchTokens: number
}

/** Shared by all encoders and taken a batch at a time, so that a question never waits for a whole call of indexing. */
const queue = createQueue()

export function createEncoder(session: Session, tokenizer: PreTrainedTokenizer, limits: EncoderLimits): Encoder {
  const sequencer = createSequencer(tokenizer, limits.maxTokens)

  /** Gives each sequence's part of an output, padding included. */
  async function runBatch(batch: Sequence[], outputName: string): Promise<{ rows: Float32Array[]; width: number }> {
    const width = Math.max(...batch.map(({ ids }) => ids.length))
    const padded = (value: (sequence: Sequence, position: number) => number): number[] =>
      batch.flatMap((sequence) => Array.from({ length: width }, (_, position) => value(sequence, position)))
    const shape = [batch.length, width]
    const output = await session.run({
      input_ids: integerTensor(
        padded(({ ids }, position) => ids[position] ?? 0),
        shape,
      ),
      attention_mask: integerTensor(
        padded(({ ids }, position) => Number(position < ids.length)),
        shape,
      ),
      token_type_ids: integerTensor(
        padded(({ firstLength }, position) => Number(position >= firstLength)),
        shape,
      ),
    })
    const values = await floatsOf(output(outputName))
    const size = values.length / batch.length
    return { rows: batch.map((_, row) => values.subarray(row * size, (row + 1) * size)), width }
  }

  async function run<Result>(
    sequences: Sequence[],
    outputName: string,
    signal: AbortSignal,
    reduce: (values: Float32Array, tokens: number, width: number) => Result,
  ): Promise<Result[]> {
    const results = new Array<Result>(sequences.length)
    const lengths = sequences.map(({ ids }) => ids.length)
    for (const indices of planBatches(lengths, limits.batchTokens)) {
      const { rows, width } = await queue(async () => {
        await hearMessages()
        signal.throwIfAborted()
        return runBatch(
          indices.flatMap((index) => sequences[index] ?? []),
          outputName,
        )
      })
      indices.forEach((index, row) => {
        results[index] = reduce(rows[row] ?? new Float32Array(), lengths[index] ?? 0, width)
      })
    }
    return results
  }

  return {
    embed: (texts, signal) => run(texts.map(sequencer.single), 'last_hidden_state', signal, meanDirection),
    score: (query, texts, signal) => run(sequencer.pairs(query, texts), 'logits', signal, ([logit = 0]) => logit),
  }
}

/** The mean of the first `tokens` of `width` hidden states, as a unit vector. */
function meanDirection(states: Float32Array, tokens: number, width: number): Float32Array {
  const sum = new Float32Array(states.length / width)
  for (let start = 0; start < tokens * sum.length; start += sum.length) {
    for (let index = 0; index < sum.length; index++) sum[index] = (sum[index] ?? 0) + (states[start + index] ?? 0)
  }
  const norm = Math.hypot(...sum) || 1
  return sum.map((value) => value / norm)
}
