import { seededRandom } from '#shared/random.ts'
import { addScaled, dot } from '#tuning/numbers.ts'

const DIMENSIONS = 384
/** Like real embeddings, the vectors fill far fewer directions than they have dimensions. */
const DIRECTIONS = 64

/** Gives one unit vector after another. */
export function syntheticVectors(): () => Float32Array {
  const random = seededRandom(1)
  const centred = (): number => random() - 0.5
  const directions = Array.from({ length: DIRECTIONS }, () => Float32Array.from({ length: DIMENSIONS }, centred))
  return () => {
    const vector = new Float32Array(DIMENSIONS)
    for (const direction of directions) addScaled(vector, direction, centred())
    const length = Math.sqrt(dot(vector, vector))
    return vector.map((value) => value / length)
  }
}
