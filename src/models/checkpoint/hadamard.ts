/**
 * A few of a transformer's activations are hundreds of times larger than the rest, and would take the whole int8
 * range. This rotation spreads each over a block of 64. It is orthogonal, so rotating the activations and the weights
 * alike leaves their product as it was.
 */
export const HADAMARD_SIZE = 64

const NORMALISER = 1 / Math.sqrt(HADAMARD_SIZE)

/** Rotates each block in place, by the fast Walsh-Hadamard transform. The length must be a multiple of the size. */
export function rotateBlocks(values: Float32Array): void {
  for (let half = 1; half < HADAMARD_SIZE; half *= 2) {
    const scale = half === 1 ? NORMALISER : 1
    for (let start = 0; start < values.length; start += 2 * half) {
      for (let index = start; index < start + half; index++) {
        const left = values[index] ?? 0
        const right = values[index + half] ?? 0
        values[index] = (left + right) * scale
        values[index + half] = (left - right) * scale
      }
    }
  }
}

/** The same rotation as a matrix, for the graph to apply to activations. */
export function hadamardMatrix(): Float32Array<ArrayBuffer> {
  const matrix = new Float32Array(HADAMARD_SIZE * HADAMARD_SIZE)
  for (let index = 0; index < HADAMARD_SIZE; index++) matrix[index * HADAMARD_SIZE + index] = 1
  rotateBlocks(matrix)
  return matrix
}
