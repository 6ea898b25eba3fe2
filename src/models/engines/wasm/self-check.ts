import { FLOAT_BYTES } from './heap.ts'
import type { Machine } from './machine.ts'
import { createMultiply } from './product.ts'

const SIZE = 64
const TOLERANCE = 0.05

/** Whether the identity matrix gives rows back. Relaxed SIMD has shipped with faults, and a wrong vector looks like any other. */
export function multipliesRight(machine: Machine): boolean {
  const { heap, kernels } = machine
  const matrix = { address: heap.allocate(kernels.matrixBytes(SIZE, SIZE)), inputs: SIZE, outputs: SIZE }
  const [rows, out] = [heap.allocate(SIZE * SIZE * FLOAT_BYTES), heap.allocate(SIZE * SIZE * FLOAT_BYTES)]
  for (let channel = 0; channel < SIZE; channel++) {
    heap.floats(rows, SIZE).fill(0)[channel] = 1
    kernels.packRow(rows, SIZE, matrix.address, channel)
  }
  const expected = Float32Array.from({ length: SIZE * SIZE }, (_, at) => Math.sin(at * at))
  heap.floats(rows, expected.length).set(expected)
  const multiply = createMultiply(machine, SIZE, SIZE)
  return [1, SIZE].every((tokens) => {
    multiply(matrix, rows, tokens, out)
    return heap.floats(out, tokens * SIZE).every((value, at) => Math.abs(value - (expected[at] ?? 0)) < TOLERANCE)
  })
}
