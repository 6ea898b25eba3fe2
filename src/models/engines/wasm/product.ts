import { FLOAT_BYTES } from './heap.ts'
import type { Address } from './kernels.ts'
import type { Machine } from './machine.ts'
import type { PackedMatrix } from './weight-plan.ts'

/** Multiplies rows of floats by a matrix. `out` needs room for a multiple of four rows. */
export type Multiply = (matrix: PackedMatrix, rows: Address, tokens: number, out: Address) => void

export function createMultiply({ heap, kernels, run }: Machine, mostInputs: number, mostTokens: number): Multiply {
  const tiles = heap.allocate(kernels.quantisedBytes(mostInputs, mostTokens))
  const multiplyMany = kernels.lacksWideDot(255) ? 'multiplyNarrow' : 'multiplyWide'
  return ({ address, inputs, outputs }, rows, tokens, out) => {
    run('quantise', tokens, rows, inputs, tiles)
    if (tokens === 1) run('multiplyOne', kernels.matrixBands(outputs), address, inputs, tiles, out)
    else run(multiplyMany, kernels.matrixBands(outputs), address, inputs, outputs, tiles, tokens, out)
  }
}

/** Adds to one row's product that of what rounding took from the row, which doubles the row's precision. */
export type Refine = (matrix: PackedMatrix, row: Address, out: Address) => void

export function createRefine({ heap, kernels, run }: Machine, mostInputs: number, mostOutputs: number): Refine {
  const tile = heap.allocate(kernels.quantisedBytes(mostInputs, 1))
  const rest = heap.allocate(mostOutputs * FLOAT_BYTES)
  return ({ address, inputs, outputs }, row, out) => {
    run('quantiseRest', 1, row, inputs, tile)
    run('multiplyOne', kernels.matrixBands(outputs), address, inputs, tile, rest)
    run('add', 1, rest, outputs, out)
  }
}
