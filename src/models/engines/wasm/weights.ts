import type { Projection } from '#shared/adapter.ts'
import { type LlamaConfig, projectionSize } from '../../checkpoint/llama-config.ts'
import { FLOAT_BYTES } from './heap.ts'
import type { Address } from './kernels.ts'
import type { Machine } from './machine.ts'

export interface PackedMatrix {
  address: Address
  inputs: number
  outputs: number
  /** The projections that share an input are one matrix. Each has its outputs from `first` on. */
  parts: { projection: Projection; first: number }[]
}

export interface Layer {
  attentionGains: Address
  queriesKeysValues: PackedMatrix
  attentionOutput: PackedMatrix
  feedForwardGains: Address
  gatesAndValues: PackedMatrix
  feedForwardOutput: PackedMatrix
}

/** Where a Llama model's weights lie. They take one stretch of memory, which is stored as it is. */
export interface Weights {
  start: Address
  bytes: number
  /** A row of int8 for each token, and a float32 scale for each row. */
  embeddings: { values: Address; scales: Address }
  layers: Layer[]
  finalGains: Address
  logits: PackedMatrix
}

export function allocateWeights({ heap, kernels }: Machine, config: LlamaConfig): Weights {
  const { hidden_size: width, vocab_size: words } = config
  const gains = (): Address => heap.allocate(width * FLOAT_BYTES)

  function matrix(inputs: number, outputs: number, parts: PackedMatrix['parts']): PackedMatrix {
    return { address: heap.allocate(kernels.matrixBytes(inputs, outputs)), inputs, outputs, parts }
  }

  function joined(...projections: [Projection, ...Projection[]]): PackedMatrix {
    let outputs = 0
    const parts = projections.map((projection) => {
      const first = outputs
      outputs += projectionSize(config, projection).outputs
      return { projection, first }
    })
    return matrix(projectionSize(config, projections[0]).inputs, outputs, parts)
  }

  const start = heap.top()
  const places = {
    embeddings: { values: heap.allocate(words * width), scales: heap.allocate(words * FLOAT_BYTES) },
    layers: Array.from({ length: config.num_hidden_layers }, () => ({
      attentionGains: gains(),
      queriesKeysValues: joined('q_proj', 'k_proj', 'v_proj'),
      attentionOutput: joined('o_proj'),
      feedForwardGains: gains(),
      gatesAndValues: joined('gate_proj', 'up_proj'),
      feedForwardOutput: joined('down_proj'),
    })),
    finalGains: gains(),
    logits: matrix(width, words, []),
  }
  return { ...places, start, bytes: heap.top() - start }
}

export function matricesOf(layer: Layer): PackedMatrix[] {
  return [layer.queriesKeysValues, layer.attentionOutput, layer.gatesAndValues, layer.feedForwardOutput]
}
