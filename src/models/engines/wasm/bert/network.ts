import type { BertConfig } from '../../../checkpoint/bert-config.ts'
import type { EncoderNetwork } from '../../../encoding/encoder.ts'
import type { Sequence } from '../../../encoding/encoder-input.ts'
import { FLOAT_BYTES } from '../heap.ts'
import type { Address } from '../kernels.ts'
import type { Machine } from '../machine.ts'
import { createMultiply } from '../product.ts'
import { lookUp } from '../weight-plan.ts'
import type { BertLayer, BertWeights, Dense } from './weights.ts'

/** BERT's forward pass, as jobs for the machine. */
export function bertNetwork(machine: Machine, weights: BertWeights, config: BertConfig): EncoderNetwork {
  const { heap, kernels, run } = machine
  const { hidden_size: width, intermediate_size: innerWidth, num_attention_heads: heads } = config
  const capacity = config.max_position_embeddings
  const headSize = width / heads
  const rowBytes = width * FLOAT_BYTES

  const hidden = heap.allocate(capacity * rowBytes)
  const input = heap.allocate(capacity * innerWidth * FLOAT_BYTES)
  const output = heap.allocate(capacity * Math.max(3 * width, innerWidth) * FLOAT_BYTES)
  const cache = [
    heap.allocate(kernels.cacheBytes(heads, headSize, capacity)),
    capacity,
    heads,
    heads,
    headSize,
  ] as const
  const multiply = createMultiply(machine, innerWidth, capacity)

  function embed({ ids, firstLength }: Sequence): void {
    for (const [row, id] of ids.entries()) lookUp(heap, weights.words, id, hidden + row * rowBytes)
    run('add', ids.length, weights.positions, width, hidden)
    run('addToEach', firstLength, weights.segments, width, hidden)
    run('addToEach', ids.length - firstLength, weights.segments + rowBytes, width, hidden + firstLength * rowBytes)
    run('standardise', ids.length, hidden, width, weights.embeddingNorm, config.layer_norm_eps)
  }

  function project(dense: Dense, rows: Address, tokens: number): void {
    multiply(dense, rows, tokens, output)
    run('addToEach', tokens, dense.biases, dense.outputs, output)
  }

  function addAndStandardise(norm: Address, tokens: number): void {
    run('add', tokens, output, width, hidden)
    run('standardise', tokens, hidden, width, norm, config.layer_norm_eps)
  }

  /** Works out the first `wanted` tokens, which attend to all. */
  function transform(layer: BertLayer, tokens: number, wanted: number): void {
    project(layer.queriesKeysValues, hidden, tokens)
    run('remember', heads, output, tokens, 0, ...cache)
    run('attend', heads * wanted, output, wanted, tokens, 0, ...cache, input)
    project(layer.attentionOutput, input, wanted)
    addAndStandardise(layer.attentionNorm, wanted)
    project(layer.widen, hidden, wanted)
    run('gelu', wanted, output, innerWidth, input)
    project(layer.feedForwardOutput, input, wanted)
    addAndStandardise(layer.feedForwardNorm, wanted)
  }

  function read(sequence: Sequence): Float32Array {
    const { layers, classifier } = weights
    const tokens = sequence.ids.length
    embed(sequence)
    // A classifier reads the first token alone, so the last layer need not work out the others.
    for (const layer of layers) transform(layer, tokens, classifier && layer === layers.at(-1) ? 1 : tokens)
    if (!classifier) return heap.floats(hidden, tokens * width).slice()
    project(classifier.pooler, hidden, 1)
    const logit = heap.floats(classifier.logit, width + 1)
    const sum = heap.floats(output, width).reduce((total, value, at) => total + Math.tanh(value) * (logit[at] ?? 0), 0)
    return Float32Array.of(sum + (logit[width] ?? 0))
  }

  return { batchTokens: 0, read: async (batch) => batch.map(read) }
}
