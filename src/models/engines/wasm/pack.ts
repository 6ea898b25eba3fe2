import { projectionName } from '#shared/adapter.ts'
import { quantise, readFloats } from '../../checkpoint/quantise.ts'
import type { Checkpoint } from '../../checkpoint/safetensors.ts'
import { FLOAT_BYTES } from './heap.ts'
import type { Address } from './kernels.ts'
import type { Machine } from './machine.ts'
import { matricesOf, type PackedMatrix, type Weights } from './weights.ts'

/** Stored weights carry this. Raise it with any change to how they lie or are rounded, and they are packed again. */
export const PACKING_VERSION = 1

const EMBEDDINGS = 'model.embed_tokens'

/** Fills the weights' memory from a checkpoint, of which it holds a few megabytes at a time. */
export async function packWeights({ heap, kernels }: Machine, weights: Weights, checkpoint: Checkpoint): Promise<void> {
  const matrixOf = (layer: string): ReturnType<Checkpoint['matrix']> => checkpoint.matrix(`${layer}.weight`)

  async function copy(layer: string, address: Address): Promise<void> {
    const values = await readFloats(matrixOf(layer), 'rows')
    heap.floats(address, values.length).set(values)
  }

  async function pack(layer: string, { address, inputs }: PackedMatrix, firstChannel: number): Promise<void> {
    const staging = heap.allocate(inputs * FLOAT_BYTES)
    await matrixOf(layer).eachRow((row, index) => {
      heap.floats(staging, inputs).set(row)
      kernels.packRow(staging, inputs, address, firstChannel + index)
    })
    heap.freeFrom(staging)
  }

  const { values, scales } = await quantise(matrixOf(EMBEDDINGS), 'rows')
  heap.signedBytes(weights.embeddings.values, values.length).set(values)
  heap.floats(weights.embeddings.scales, scales.length).set(scales)

  for (const [index, layer] of weights.layers.entries()) {
    await copy(`model.layers.${index}.input_layernorm`, layer.attentionGains)
    await copy(`model.layers.${index}.post_attention_layernorm`, layer.feedForwardGains)
    for (const matrix of matricesOf(layer)) {
      for (const { projection, first } of matrix.parts) await pack(projectionName(index, projection), matrix, first)
    }
  }
  await copy('model.norm', weights.finalGains)
  await pack(checkpoint.has('lm_head.weight') ? 'lm_head' : EMBEDDINGS, weights.logits, 0)
}
