import { quantise, readFloats } from '../../checkpoint/quantise.ts'
import type { Matrix } from '../../checkpoint/safetensors.ts'
import { FLOAT_BYTES, type Heap } from './heap.ts'
import type { Address } from './kernels.ts'
import type { Machine } from './machine.ts'

/** Stored weights carry this. Raise it with any change to how they lie or are rounded, and they are packed again. */
export const PACKING_VERSION = 1

export interface PackedMatrix {
  address: Address
  inputs: number
  outputs: number
}

/** A row of int8 for each entry, and a float32 scale for each row. */
export interface Table {
  values: Address
  scales: Address
  width: number
}

/**
 * Sets memory aside for a checkpoint's tensors, by their names, and fills it later or never: it is one stretch, which
 * can be stored and read back as it is. Tensors that are named together lie one after another.
 */
export interface WeightPlan {
  floats(count: number, ...tensors: string[]): Address
  matrix(inputs: number, outputs: number, ...tensors: string[]): PackedMatrix
  table(rows: number, width: number, tensor: string): Table
  stretch(): { start: Address; bytes: number }
  /** It holds a few megabytes of the checkpoint at a time. */
  pack(read: (tensor: string) => Matrix): Promise<void>
}

export function planWeights({ heap, kernels }: Machine): WeightPlan {
  const steps: { tensor: string; fill(source: Matrix): Promise<void> }[] = []
  const start = heap.top()
  let end = start

  function allocate(bytes: number): Address {
    const address = heap.allocate(bytes)
    end = heap.top()
    return address
  }

  function later(tensors: string[], fill: (source: Matrix) => Promise<void>): void {
    steps.push(...tensors.map((tensor) => ({ tensor, fill })))
  }

  return {
    floats(count, ...tensors): Address {
      const address = allocate(count * FLOAT_BYTES)
      let filled = 0
      later(tensors, async (source) => {
        heap.floats(address, count).set(await readFloats(source, 'rows'), filled)
        filled += source.rows * source.columns
      })
      return address
    },
    matrix(inputs, outputs, ...tensors): PackedMatrix {
      const address = allocate(kernels.matrixBytes(inputs, outputs))
      let channel = 0
      later(tensors, async (source) => {
        const staging = heap.allocate(inputs * FLOAT_BYTES)
        await source.eachRow((row) => {
          heap.floats(staging, inputs).set(row)
          kernels.packRow(staging, inputs, address, channel++)
        })
        heap.freeFrom(staging)
      })
      return { address, inputs, outputs }
    },
    table(rows, width, tensor): Table {
      const table = { values: allocate(rows * width), scales: allocate(rows * FLOAT_BYTES), width }
      later([tensor], async (source) => {
        const { values, scales } = await quantise(source, 'rows')
        heap.signedBytes(table.values, rows * width).set(values)
        heap.floats(table.scales, rows).set(scales)
      })
      return table
    },
    stretch: () => ({ start, bytes: end - start }),
    async pack(read): Promise<void> {
      for (const { tensor, fill } of steps) await fill(read(tensor))
    },
  }
}

/** Writes an entry of a table as floats at `out`. */
export function lookUp(heap: Heap, { values, scales, width }: Table, entry: number, out: Address): void {
  const [scale = 0] = heap.floats(scales + entry * FLOAT_BYTES, 1)
  const [row, floats] = [heap.signedBytes(values + entry * width, width), heap.floats(out, width)]
  for (let at = 0; at < width; at++) floats[at] = (row[at] ?? 0) * scale
}
