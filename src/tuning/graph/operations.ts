/** Differentiable operations. Where two shapes are broadcast, the smaller operand must not be watched. */
import type { Graph } from '#models/engines/onnx/builder/graph.ts'
import { ELEMENT_TYPES } from '#models/engines/onnx/builder/onnx-format.ts'
import type { Value } from '#models/engines/onnx/builder/operators.ts'
import type { Tape } from './tape.ts'

export function scalar(graph: Graph, value: number): Value {
  return graph.constant(Float32Array.of(value), [])
}

export function add({ graph, record }: Tape, a: Value, b: Value): Value {
  return record(graph.op('Add', [a, b]), [a, (gradient) => gradient], [b, (gradient) => gradient])
}

export function multiply({ graph, record }: Tape, a: Value, b: Value): Value {
  return record(
    graph.op('Mul', [a, b]),
    [a, (gradient) => graph.op('Mul', [gradient, b])],
    [b, (gradient) => graph.op('Mul', [gradient, a])],
  )
}

/** [tokens, inputs] by weights of [outputs, inputs]. Both directions read the one copy of the weights. */
export function linear({ graph, record }: Tape, input: Value, weights: Value): Value {
  return record(
    graph.op('Gemm', [input, weights], { transA: 0, transB: 1 }),
    [input, (gradient) => graph.op('Gemm', [gradient, weights], { transA: 0, transB: 0 })],
    [weights, (gradient) => graph.op('Gemm', [gradient, input], { transA: 1, transB: 0 })],
  )
}

/** Makes each row of the result from the rows of `input`, in the shares that `mixing` gives. */
export function mixRows({ graph, record }: Tape, mixing: Value, input: Value): Value {
  return record(graph.op('MatMul', [mixing, input]), [
    input,
    (gradient) => graph.op('Gemm', [mixing, gradient], { transA: 1, transB: 0 }),
  ])
}

/** Two stacks of matrices. */
export function matMul({ graph, record }: Tape, a: Value, b: Value): Value {
  const flipped = (value: Value): Value => graph.op('Transpose', [value], { perm: [0, 2, 1] })
  return record(
    graph.op('MatMul', [a, b]),
    [a, (gradient) => graph.op('MatMul', [gradient, flipped(b)])],
    [b, (gradient) => graph.op('MatMul', [flipped(a), gradient])],
  )
}

/** A size of 0 is kept as it is, and -1 takes what is left. */
export function reshape({ graph, record }: Tape, input: Value, ...sizes: number[]): Value {
  return record(graph.op('Reshape', [input, graph.integers(...sizes)]), [
    input,
    (gradient) => graph.op('Reshape', [gradient, graph.op('Shape', [input])]),
  ])
}

/** Swaps the first two, or the last two, of three axes. */
export function swapAxes({ graph, record }: Tape, input: Value, which: 'first' | 'last'): Value {
  const swap = (value: Value): Value =>
    graph.op('Transpose', [value], { perm: which === 'first' ? [1, 0, 2] : [0, 2, 1] })
  return record(swap(input), [input, swap])
}

export function softmax({ graph, record }: Tape, input: Value): Value {
  const shares = graph.op('Softmax', [input])
  return record(shares, [
    input,
    (gradient) =>
      graph.op('Mul', [shares, graph.op('Sub', [gradient, rowProducts(graph, 'ReduceSum', gradient, shares)])]),
  ])
}

export function silu({ graph, record }: Tape, input: Value): Value {
  const gate = graph.op('Sigmoid', [input])
  const output = graph.op('Mul', [input, gate])
  const slope = (): Value =>
    graph.op('Add', [gate, graph.op('Mul', [output, graph.op('Sub', [scalar(graph, 1), gate])])])
  return record(output, [input, (gradient) => graph.op('Mul', [gradient, slope()])])
}

/** Divides each row by its root mean square. */
export function normalise({ graph, record }: Tape, input: Value, epsilon: number): Value {
  const meanSquare = rowProducts(graph, 'ReduceMean', input, input)
  const size = graph.op('Sqrt', [graph.op('Add', [meanSquare, scalar(graph, epsilon)])])
  const output = graph.op('Div', [input, size])
  const pullBack = (gradient: Value): Value => {
    const along = graph.op('Mul', [output, rowProducts(graph, 'ReduceMean', gradient, output)])
    return graph.op('Div', [graph.op('Sub', [gradient, along]), size])
  }
  return record(output, [input, pullBack])
}

/** The negative log-likelihood of each row's target. Targets and result are shaped [rows, 1]. */
export function crossEntropy({ graph, record }: Tape, logits: Value, targets: Value, classes: number): Value {
  const all = graph.constant(
    Int32Array.from({ length: classes }, (_, index) => index),
    [classes],
  )
  const wanted = graph.op('Cast', [graph.op('Equal', [all, targets])], { to: ELEMENT_TYPES.float32 })
  const shares = graph.op('Softmax', [logits])
  const losses = graph.op('Neg', [graph.op('Log', [rowProducts(graph, 'ReduceSum', shares, wanted)])])
  return record(losses, [logits, (gradient) => graph.op('Mul', [graph.op('Sub', [shares, wanted]), gradient])])
}

function rowProducts(graph: Graph, reduction: 'ReduceSum' | 'ReduceMean', a: Value, b: Value): Value {
  return graph.op(reduction, [graph.op('Mul', [a, b]), graph.integers(-1)], { keepdims: 1 })
}
