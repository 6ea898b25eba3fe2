import type { Matrix } from './safetensors.ts'

export const INT8_LIMIT = 127

/** `columns` is the transpose: a checkpoint has a row for each output, where MatMul wants a column. */
type Layout = 'rows' | 'columns'

export async function readFloats(matrix: Matrix, layout: Layout): Promise<Float32Array<ArrayBuffer>> {
  const values = new Float32Array(matrix.rows * matrix.columns)
  const { rowStep, columnStep } = steps(matrix, layout)
  await matrix.eachRow((row, index) => {
    for (let column = 0; column < row.length; column++) values[index * rowStep + column * columnStep] = row[column] ?? 0
  })
  return values
}

/** Rounds to int8, symmetrically, with a scale for each `blockSize` values of a row. */
export async function quantise(
  matrix: Matrix,
  layout: Layout,
  blockSize: number = matrix.columns,
): Promise<{ values: Int8Array<ArrayBuffer>; scales: Float32Array<ArrayBuffer> }> {
  const values = new Int8Array(matrix.rows * matrix.columns)
  const scales = new Float32Array(values.length / blockSize)
  const { rowStep, columnStep } = steps(matrix, layout)
  await matrix.eachRow((row, index) => {
    for (let start = 0; start < row.length; start += blockSize) {
      const scale = largestMagnitude(row, start, start + blockSize) / INT8_LIMIT || 1
      scales[(index * row.length + start) / blockSize] = scale
      for (let column = start; column < start + blockSize; column++) {
        values[index * rowStep + column * columnStep] = Math.floor((row[column] ?? 0) / scale + 0.5)
      }
    }
  })
  return { values, scales }
}

function largestMagnitude(values: Float32Array, start: number, end: number): number {
  let largest = 0
  for (let index = start; index < end; index++) {
    const magnitude = Math.abs(values[index] ?? 0)
    if (magnitude > largest) largest = magnitude
  }
  return largest
}

function steps({ rows, columns }: Matrix, layout: Layout): { rowStep: number; columnStep: number } {
  return layout === 'rows' ? { rowStep: columns, columnStep: 1 } : { rowStep: 1, columnStep: rows }
}
