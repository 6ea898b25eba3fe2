import type { LlamaConfig } from '#models/checkpoint/llama-config.ts'
import type { Value } from '#models/engines/onnx/builder/operators.ts'
import { add, matMul, multiply, reshape, scalar, softmax, swapAxes } from './operations.ts'
import type { Tape } from './tape.ts'

/** Grouped-query attention with rotary positions, spelled out because the runtime's fused operator has no gradient. */
export function createAttention(tape: Tape, config: LlamaConfig): (query: Value, key: Value, value: Value) => Value {
  const { graph } = tape
  const { num_attention_heads: heads, num_key_value_heads: groups } = config
  const size = config.hidden_size / heads
  const mask = graph.input('mask', 'float32', ['tokens', 'tokens'])
  const cosines = graph.input('cosines', 'float32', ['tokens', size])
  const sines = graph.input('sines', 'float32', ['tokens', size])
  const quarterTurn = graph.constant(quarterTurnMatrix(size), [size, size])
  const backTurn = graph.constant(
    quarterTurnMatrix(size).map((value) => -value),
    [size, size],
  )

  const byHead = (rows: Value): Value => swapAxes(tape, reshape(tape, rows, 0, -1, size), 'first')
  const byGroup = (stack: Value): Value => reshape(tape, stack, groups, -1, 0)
  const ungrouped = (stack: Value): Value => reshape(tape, stack, heads, -1, 0)

  function rotate(stack: Value): Value {
    const turned = tape.record(graph.op('MatMul', [stack, quarterTurn]), [
      stack,
      (gradient) => graph.op('MatMul', [gradient, backTurn]),
    ])
    return add(tape, multiply(tape, stack, cosines), multiply(tape, turned, sines))
  }

  return (query, key, value) => {
    const queries = multiply(tape, rotate(byHead(query)), scalar(graph, size ** -0.5))
    const scores = ungrouped(matMul(tape, byGroup(queries), swapAxes(tape, rotate(byHead(key)), 'last')))
    const mixed = matMul(tape, byGroup(softmax(tape, add(tape, scores, mask))), byHead(value))
    return reshape(tape, swapAxes(tape, ungrouped(mixed), 'first'), 0, -1)
  }
}

/** Takes the two halves (x, y) of a row to (-y, x). */
function quarterTurnMatrix(size: number): Float32Array<ArrayBuffer> {
  const matrix = new Float32Array(size * size)
  for (let x = 0, y = size / 2; y < size; x++, y++) {
    matrix[y * size + x] = -1
    matrix[x * size + y] = 1
  }
  return matrix
}
