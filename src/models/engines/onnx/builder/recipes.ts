import { HADAMARD_SIZE, hadamardMatrix, rotateBlocks } from '../../../checkpoint/hadamard.ts'
import { INT8_LIMIT, quantise, readFloats } from '../../../checkpoint/quantise.ts'
import type { Matrix } from '../../../checkpoint/safetensors.ts'
import type { Graph } from './graph.ts'
import type { Value } from './operators.ts'

/**
 * A way to multiply activations, shaped [batch, tokens, width], by weights. It prepares an input once, for all the
 * matrices that share it.
 */
type Recipe = (graph: Graph, input: Value) => (weights: Matrix) => Promise<Value>

const UINT8_ZERO = 128
const GPU_BLOCK_SIZE = 32
/** Keeps a token whose activations are all zero from being divided by zero. */
const SMALLEST_PEAK = 1e-12

/** Exact, and what the others are measured against. */
const float32: Recipe = (graph, input) => async (weights) => {
  const values = await readFloats(weights, 'columns')
  return graph.op('MatMul', [input, graph.weight(values, [weights.columns, weights.rows])])
}

/**
 * Integer arithmetic, the quickest on WASM. Each token has a scale of its own, where DynamicQuantizeMatMul would
 * share one, so a token's result does not depend on what else is in its batch or its piece of the prompt.
 */
const int8: Recipe = (graph, input) => {
  const scalar = (value: number): Value => graph.constant(Float32Array.of(value), [])
  const largest = graph.op('ReduceMax', [graph.op('Abs', [input]), graph.integers(-1)], { keepdims: 1 })
  const peak = graph.op('Max', [largest, scalar(SMALLEST_PEAK)])
  const step = scalar(1 / INT8_LIMIT)
  const zero = graph.constant(Uint8Array.of(UINT8_ZERO), [])
  const quantised = graph.op('QuantizeLinear', [graph.op('Div', [input, peak]), step, zero])

  return async (weights) => {
    const { values, scales } = await quantise(weights, 'columns')
    const product = graph.op('com.microsoft.MatMulIntegerToFloat', [
      quantised,
      graph.weight(values, [weights.columns, weights.rows]),
      step,
      graph.weight(scales, [weights.rows]),
      zero,
    ])
    return graph.op('Mul', [product, peak])
  }
}

/** `int8` after a Hadamard rotation, for models with outsized activations. */
const rotatedInt8: Recipe = (graph, input) => {
  const blocks = graph.op('Reshape', [input, graph.integers(0, 0, -1, HADAMARD_SIZE)])
  const rotated = graph.op('MatMul', [blocks, graph.constant(hadamardMatrix(), [HADAMARD_SIZE, HADAMARD_SIZE])])
  const multiply = int8(graph, graph.op('Reshape', [rotated, graph.integers(0, 0, -1)]))
  return (weights) =>
    multiply({
      ...weights,
      eachRow: (visit) =>
        weights.eachRow((row, index) => {
          rotateBlocks(row)
          visit(row, index)
        }),
    })
}

/** Eight-bit weights in small blocks and float activations: the quantised product that WebGPU has a kernel for. */
const blockwiseInt8: Recipe = (graph, input) => async (weights) => {
  const { rows, columns } = weights
  const { values, scales } = await quantise(weights, 'rows', GPU_BLOCK_SIZE)
  const unsigned = new Uint8Array(values.buffer)
  for (let index = 0; index < values.length; index++) unsigned[index] = (values[index] ?? 0) + UINT8_ZERO
  const blocks = columns / GPU_BLOCK_SIZE
  return graph.op(
    'com.microsoft.MatMulNBits',
    [input, graph.weight(unsigned, [rows, blocks, GPU_BLOCK_SIZE]), graph.weight(scales, [rows, blocks])],
    { K: columns, N: rows, bits: 8, block_size: GPU_BLOCK_SIZE },
  )
}

export const RECIPES = { float32, int8, 'rotated-int8': rotatedInt8, 'blockwise-int8': blockwiseInt8 }
export type RecipeName = keyof typeof RECIPES
