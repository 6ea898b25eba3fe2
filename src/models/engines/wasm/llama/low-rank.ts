import type { LowRankUpdate } from '#shared/adapter.ts'
import { FLOAT_BYTES, type Heap } from '../heap.ts'
import type { Address } from '../kernels.ts'
import type { PackedMatrix } from '../weight-plan.ts'
import type { LlamaLayer, LlamaWeights, Projections } from './weights.ts'

/** An update in the engine's memory. It adds to `outputs` channels of its matrix, from `first` on. */
export interface PlacedUpdate {
  matrix: PackedMatrix
  factors: Address
  rank: number
  first: number
  outputs: number
}

/** The weights stay as they are, so an adapter changes with no reload. */
export function placeUpdate(
  heap: Heap,
  weights: LlamaWeights,
  { layer, projection, rank, a, b }: LowRankUpdate,
): PlacedUpdate {
  const inLayer = weights.layers[layer]
  for (const matrix of inLayer ? matricesOf(inLayer) : []) {
    const part = matrix.parts.find((candidate) => candidate.projection === projection)
    if (!part) continue
    const { inputs } = matrix
    const outputs = b.length / rank
    const factors = heap.allocate((a.length + b.length) * FLOAT_BYTES)
    for (let index = 0; index < rank; index++) {
      const row = heap.floats(factors + index * (inputs + outputs) * FLOAT_BYTES, inputs + outputs)
      row.set(a.subarray(index * inputs, (index + 1) * inputs))
      for (let output = 0; output < outputs; output++) row[inputs + output] = b[output * rank + index] ?? 0
    }
    return { matrix, factors, rank, first: part.first, outputs }
  }
  throw new RangeError(`The adapter changes layer ${layer}, which this model does not have.`)
}

function matricesOf(layer: LlamaLayer): Projections[] {
  return [layer.queriesKeysValues, layer.attentionOutput, layer.gatesAndValues, layer.feedForwardOutput]
}
