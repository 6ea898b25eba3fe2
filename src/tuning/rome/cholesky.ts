import { dot, rowsOf } from '../numbers.ts'

/** Replaces the lower half of a symmetric positive-definite matrix with L, where L·Lᵀ is the matrix. */
export function factorise(matrix: Float32Array): void {
  const rows = rowsOf(matrix, Math.sqrt(matrix.length))
  rows.forEach((row, at) => {
    rows.slice(0, at + 1).forEach((above, column) => {
      const rest = (row[column] ?? 0) - dot(row.subarray(0, column), above)
      row[column] = column === at ? Math.sqrt(rest) : rest / (above[column] ?? 0)
    })
  })
}

/** The x for which L·Lᵀ·x is `right`. */
export function solve(factor: Float32Array, right: Float32Array): Float32Array<ArrayBuffer> {
  const rows = [...rowsOf(factor, right.length).entries()]
  const x = Float32Array.from(right)
  for (const [at, row] of rows) x[at] = ((x[at] ?? 0) - dot(row.subarray(0, at), x)) / (row[at] ?? 0)
  for (const [at, row] of rows.reverse()) {
    const found = (x[at] ?? 0) / (row[at] ?? 0)
    x[at] = found
    for (let column = 0; column < at; column++) x[column] = (x[column] ?? 0) - found * (row[column] ?? 0)
  }
  return x
}
