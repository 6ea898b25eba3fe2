import { Tensor } from '@huggingface/transformers'
import type { LlamaConfig } from '../../checkpoint/llama-config.ts'
import type { Network } from '../../decoding/decoder.ts'
import { adapterInputs } from './adapter-inputs.ts'
import { floatsOf, integerTensor } from './tensors.ts'
import type { Session } from './types.ts'

/** A Llama graph. Its cache is an input and an output of each run. */
export function onnxLlama(session: Session, config: LlamaConfig, pieceTokens: number): Network {
  const { num_hidden_layers: layers, vocab_size: words } = config
  const slots = Array.from({ length: layers }, (_, layer) => [`${layer}.key`, `${layer}.value`]).flat()
  let cache: Record<string, Tensor> = {}
  let cached = 0
  let factors = adapterInputs(config)

  async function replaceCache(length: number, tensorFor: (slot: string) => Tensor | Promise<Tensor>): Promise<void> {
    const next: Record<string, Tensor> = {}
    if (length > 0) for (const slot of slots) next[`past_key_values.${slot}`] = await tensorFor(slot)
    for (const tensor of Object.values(cache)) tensor.dispose()
    cache = next
    cached = length
  }

  return {
    pieceTokens,
    async read(piece, position, wanted): Promise<Float32Array[]> {
      if (position < cached) await replaceCache(position, (slot) => crop(cache[`past_key_values.${slot}`], position))
      const total = position + piece.length
      const output = await session.run({
        ...factors,
        input_ids: integerTensor(piece, [1, piece.length]),
        attention_mask: integerTensor(new Array<number>(total).fill(1), [1, total]),
        // The graph takes 0 to mean all.
        num_logits_to_keep: integerTensor([Math.max(1, wanted)], []),
        // Given no cache at all, the library makes the empty one.
        ...(position > 0 && { past_key_values: cache }),
      })
      await replaceCache(total, (slot) => output(`present.${slot}`))
      const logits = await floatsOf(output('logits'))
      return Array.from({ length: wanted }, (_, row) => logits.subarray(row * words, (row + 1) * words))
    },
    adapt(updates): void {
      factors = adapterInputs(config, updates)
    },
  }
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
