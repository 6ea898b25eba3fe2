import type { PinnedModel } from '#models/catalogue/types.ts'
import { builtGraph } from '#models/files/built-graphs.ts'
import type { Disk } from '#models/files/disk.ts'
import { addScaled, mean } from '../numbers.ts'
import { factorise } from './cholesky.ts'

/** Keeps a result that is slow to make. */
export type Keep = (make: () => Promise<Float32Array>) => Promise<Float32Array>

/** Raise it with any change to the general text, the edited layer or the shrinkage. */
const VERSION = 1
/** A few thousand tokens show the common directions well and the rare ones badly, so the rare ones are levelled. */
const SHRINKAGE = 0.3

/** The Cholesky factor of the keys' second moments, from their sums over one piece of text after another. */
export async function whiteningOf(width: number, sums: AsyncIterable<Float32Array>): Promise<Float32Array> {
  const moments = new Float32Array(width * width)
  for await (const sum of sums) addScaled(moments, sum, 1)
  const diagonal = Array.from({ length: width }, (_, at) => moments[at * (width + 1)] ?? 0)
  const level = SHRINKAGE * mean(diagonal)
  for (const [at, value] of diagonal.entries()) moments[at * (width + 1)] = value + level
  factorise(moments)
  return moments
}

/** It lies beside the model's graphs, and goes when the model does. */
export function storedWhitening(disk: Disk, model: PinnedModel): Keep {
  return async (make) => {
    const spec = { model, variant: 'whitening', builderVersion: VERSION, names: ['factor'] }
    const files = await builtGraph(disk, spec, async (append) =>
      append('factor', new Uint8Array((await make()).buffer)),
    )
    return new Float32Array(await (files.get('factor') ?? new Blob()).arrayBuffer())
  }
}
