import { Tensor } from '@huggingface/transformers'
import type { Adapter } from '#shared/adapter.ts'
import type { LlamaConfig } from '../../checkpoint/llama-config.ts'
import { lossOf } from '../../decoding/sampling.ts'
import { hearMessages } from '../hear-messages.ts'
import { adapterInputs } from './adapter-inputs.ts'
import { floatsOf, integerTensor } from './tensors.ts'
import type { Session } from './types.ts'

/** A language model that remembers the last tokens it read, and reads only what differs from them. */
export interface Decoder {
  /** The logits of the token that follows `tokens`, or undefined if the signal stopped the reading first. */
  nextLogits(tokens: number[], signal: AbortSignal): Promise<Float32Array | undefined>
  /** The negative log-likelihood of each token of `ending`. */
  losses(start: number[], ending: number[], signal: AbortSignal): Promise<number[]>
  /** Holds until the next call. */
  adapt(adapter: Adapter | undefined): Promise<void>
}

/** `pieceTokens` is the most tokens in one pass. A stop is heard between passes. */
export function createDecoder(session: Session, config: LlamaConfig, pieceTokens: number): Decoder {
  const slots = Array.from({ length: config.num_hidden_layers }, (_, layer) => [
    `${layer}.key`,
    `${layer}.value`,
  ]).flat()
  let known: number[] = []
  /** The keys and values of `known`. The library trusts a cache by its length alone. */
  let cache: Record<string, Tensor> = {}
  let adapted: { id?: string; inputs: Record<string, Tensor> } = { inputs: adapterInputs(config) }

  async function replaceCache(tokens: number[], tensorFor: (slot: string) => Tensor | Promise<Tensor>): Promise<void> {
    const next: Record<string, Tensor> = {}
    if (tokens.length > 0) for (const slot of slots) next[`past_key_values.${slot}`] = await tensorFor(slot)
    for (const tensor of Object.values(cache)) tensor.dispose()
    cache = next
    known = tokens
  }

  /** Drops from the cache whatever is not the start of `tokens`. */
  async function rewindTo(tokens: number[]): Promise<void> {
    const shared = commonPrefixLength(known, tokens)
    if (shared === known.length) return
    await replaceCache(known.slice(0, shared), (slot) => crop(cache[`past_key_values.${slot}`], shared))
  }

  async function readNextPiece(tokens: number[], logits: 'last' | 'all'): Promise<Float32Array> {
    const piece = tokens.slice(known.length, known.length + pieceTokens)
    const total = known.length + piece.length
    const output = await session.run({
      ...adapted.inputs,
      input_ids: integerTensor(piece, [1, piece.length]),
      attention_mask: integerTensor(new Array<number>(total).fill(1), [1, total]),
      num_logits_to_keep: integerTensor([logits === 'last' ? 1 : 0], []),
      // Given no cache at all, the library makes the empty one.
      ...(known.length > 0 && { past_key_values: cache }),
    })
    await replaceCache([...known, ...piece], (slot) => output(`present.${slot}`))
    return floatsOf(output('logits'))
  }

  return {
    async nextLogits(tokens, signal): Promise<Float32Array | undefined> {
      // The last token is always read again, because its logits are not kept.
      await rewindTo(tokens.slice(0, -1))
      let logits: Float32Array | undefined
      while (known.length < tokens.length) {
        await hearMessages()
        if (signal.aborted) return undefined
        logits = await readNextPiece(tokens, 'last')
      }
      return logits
    },
    async losses(start, ending, signal): Promise<number[]> {
      const tokens = [...start, ...ending]
      const size = config.vocab_size
      const losses: number[] = []
      await rewindTo(start.slice(0, -1))
      while (losses.length < ending.length) {
        await hearMessages()
        signal.throwIfAborted()
        const first = known.length
        const logits = await readNextPiece(tokens.slice(0, -1), 'all')
        for (let at = Math.max(first, start.length - 1); at < known.length; at++) {
          losses.push(lossOf(logits.subarray((at - first) * size, (at - first + 1) * size), tokens[at + 1] ?? 0))
        }
      }
      return losses
    },
    async adapt(adapter): Promise<void> {
      if (adapter?.id === adapted.id) return
      adapted = { id: adapter?.id, inputs: adapterInputs(config, adapter?.updates) }
      await rewindTo([])
    },
  }
}

function commonPrefixLength(left: number[], right: number[]): number {
  const difference = left.findIndex((token, index) => token !== right[index])
  return difference === -1 ? left.length : difference
}

/** Keeps the first tokens of a tensor shaped [1, heads, tokens, head size]. */
async function crop(tensor: Tensor | undefined, kept: number): Promise<Tensor> {
  if (!tensor) throw new Error('The cache lacks a layer.')
  const [, heads = 0, tokens = 0, size = 0] = tensor.dims
  const values = await floatsOf(tensor)
  const cropped = new Float32Array(heads * kept * size)
  for (let head = 0; head < heads; head++) {
    cropped.set(values.subarray(head * tokens * size, (head * tokens + kept) * size), head * kept * size)
  }
  return new Tensor('float32', cropped, [1, heads, kept, size])
}
