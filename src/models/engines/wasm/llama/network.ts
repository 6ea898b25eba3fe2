import { groupBy } from '#shared/group-by.ts'
import { type LlamaConfig, rotaryAngle } from '../../../checkpoint/llama-config.ts'
import type { Network } from '../../../decoding/decoder.ts'
import { FLOAT_BYTES } from '../heap.ts'
import type { Address, Cache } from '../kernels.ts'
import type { Machine } from '../machine.ts'
import { createMultiply, createRefine } from '../product.ts'
import { lookUp, type PackedMatrix } from '../weight-plan.ts'
import { type PlacedUpdate, placeUpdate } from './low-rank.ts'
import type { LlamaLayer, LlamaWeights } from './weights.ts'

/** Enough that fetching a weight costs little beside using it. */
const PIECE_TOKENS = 64
const BLOCK_POSITIONS = 32

interface CachedLayer extends LlamaLayer {
  cache: Cache
}

/** Llama's forward pass, as jobs for the machine. Its cache has room for `contextTokens`. */
export function llamaNetwork(
  machine: Machine,
  weights: LlamaWeights,
  config: LlamaConfig,
  contextTokens: number,
): Network {
  const { heap, kernels, run } = machine
  const { hidden_size: width, intermediate_size: innerWidth, vocab_size: words } = config
  const { num_attention_heads: heads, num_key_value_heads: sharedHeads } = config
  const headSize = width / heads

  const rowsOf = (length: number): Address => heap.allocate(PIECE_TOKENS * length * FLOAT_BYTES)
  const hidden = rowsOf(width)
  const hiddenFrom = (row: number): Address => hidden + row * width * FLOAT_BYTES
  const turns = rowsOf(headSize)
  const [mostInputs, mostOutputs] = [Math.max(width, innerWidth), Math.max(3 * width, 2 * innerWidth, words)]
  const [input, output] = [rowsOf(mostInputs), rowsOf(mostOutputs)]
  const multiply = createMultiply(machine, mostInputs, PIECE_TOKENS)
  const refine = createRefine(machine, mostInputs, mostOutputs)

  const capacity = Math.ceil(contextTokens / BLOCK_POSITIONS) * BLOCK_POSITIONS
  const layers = weights.layers.map(
    (layer): CachedLayer => ({
      ...layer,
      cache: [
        heap.allocate(kernels.cacheBytes(sharedHeads, headSize, capacity)),
        capacity,
        heads,
        sharedHeads,
        headSize,
      ],
    }),
  )
  const adapterStart = heap.top()
  let updates = new Map<PackedMatrix, PlacedUpdate[]>()

  function embed(token: number, row: number, position: number): void {
    lookUp(heap, weights.embeddings, token, hiddenFrom(row))
    const turn = heap.floats(turns + row * headSize * FLOAT_BYTES, headSize)
    for (let pair = 0; pair < headSize / 2; pair++) {
      const angle = rotaryAngle(config, position, pair)
      turn[pair] = Math.cos(angle)
      turn[headSize / 2 + pair] = Math.sin(angle)
    }
  }

  /** `position` is that of the first row. */
  function project(matrix: PackedMatrix, tokens: number, position: number): void {
    const { inputs, outputs } = matrix
    multiply(matrix, input, tokens, output)
    // A text's first token has activations far larger than any other's, beside which its small ones are rounded away.
    if (position === 0) refine(matrix, input, output)
    for (const { factors, rank, first, outputs: changed } of updates.get(matrix) ?? []) {
      run('addLowRank', tokens, factors, rank, input, inputs, output + first * FLOAT_BYTES, changed, outputs)
    }
  }

  /** Adds the tokens' keys and values to the cache, and leaves their queries in `output`. */
  function remember(layer: CachedLayer, tokens: number, position: number): void {
    run('normalise', tokens, hidden, width, layer.attentionGains, config.rms_norm_eps, input)
    project(layer.queriesKeysValues, tokens, position)
    run('turn', tokens, output, layer.queriesKeysValues.outputs, heads + sharedHeads, headSize, turns)
    run('remember', sharedHeads, output, tokens, position, ...layer.cache)
  }

  function attend(layer: CachedLayer, first: number, tokens: number, position: number): void {
    const queries = output + first * layer.queriesKeysValues.outputs * FLOAT_BYTES
    run('attend', heads * tokens, queries, tokens, position + first + 1, 1, ...layer.cache, input)
    project(layer.attentionOutput, tokens, position + first)
    run('add', tokens, output, width, hiddenFrom(first))
  }

  function feedForward(layer: LlamaLayer, first: number, tokens: number, position: number): void {
    run('normalise', tokens, hiddenFrom(first), width, layer.feedForwardGains, config.rms_norm_eps, input)
    project(layer.gatesAndValues, tokens, position + first)
    run('gate', tokens, output, innerWidth, input)
    project(layer.feedForwardOutput, tokens, position + first)
    run('add', tokens, output, width, hiddenFrom(first))
  }

  function logitsAfter(first: number, tokens: number, position: number): Float32Array[] {
    run('normalise', tokens, hiddenFrom(first), width, weights.finalGains, config.rms_norm_eps, input)
    project(weights.logits, tokens, position + first)
    return Array.from({ length: tokens }, (_, row) => heap.floats(output + row * words * FLOAT_BYTES, words).slice())
  }

  return {
    pieceTokens: PIECE_TOKENS,
    async read(piece, position, wanted): Promise<Float32Array[]> {
      for (const [row, token] of piece.entries()) embed(token, row, position + row)
      for (const layer of layers) {
        remember(layer, piece.length, position)
        // What the last layer works out goes only into logits.
        const tokens = layer === layers.at(-1) ? wanted : piece.length
        if (tokens === 0) return []
        attend(layer, piece.length - tokens, tokens, position)
        feedForward(layer, piece.length - tokens, tokens, position)
      }
      return logitsAfter(piece.length - wanted, wanted, position)
    },
    adapt(changes): void {
      heap.freeFrom(adapterStart)
      updates = groupBy(
        changes.map((update) => placeUpdate(heap, weights, update)),
        ({ matrix }) => matrix,
      )
    },
  }
}
