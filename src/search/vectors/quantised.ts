/** A run of vectors as int8, each with its own scale. A scale of 0 marks a vector that is missing. */
export interface Vectors {
  scales: Float32Array
  values: Int8Array
}

export function emptyVectors(count: number, dimensions: number): Vectors {
  return { scales: new Float32Array(count), values: new Int8Array(count * dimensions) }
}

export function dimensionsOf({ scales, values }: Vectors): number {
  return values.length / scales.length
}

export function countPresent({ scales }: Vectors): number {
  return scales.reduce((count, scale) => (scale > 0 ? count + 1 : count), 0)
}

export function valuesAt(vectors: Vectors, entry: number): Int8Array {
  const dimensions = dimensionsOf(vectors)
  return vectors.values.subarray(entry * dimensions, (entry + 1) * dimensions)
}

export function largestMagnitude(vector: Float32Array): number {
  return vector.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0)
}

export function setVector(vectors: Vectors, entry: number, vector: Float32Array): void {
  const scale = largestMagnitude(vector) / 127 || 1
  vectors.scales[entry] = scale
  valuesAt(vectors, entry).set(vector.map((value) => Math.round(value / scale)))
}

/** The cosine of a unit query and a stored vector, unless that one is missing. */
export function similarity(query: Float32Array, vectors: Vectors, entry: number): number | undefined {
  const scale = vectors.scales[entry]
  if (!scale) return undefined
  return scale * valuesAt(vectors, entry).reduce((sum, value, index) => sum + value * (query[index] ?? 0), 0)
}
