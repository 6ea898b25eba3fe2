import type { Scored } from '../top-k.ts'
import { countPresent, type Vectors } from './quantised.ts'
import { scanIndex } from './scan-index.ts'
import type { VectorIndex } from './vector-index.ts'
import { voyIndex } from './voy-index.ts'

/** Voy takes about 10 KB a vector, where the scan takes 0.4. */
const MOST_FOR_VOY = 2000

/**
 * Voy while the index is small, the scan once it has grown. Changes wait for the next search, so that a large
 * library goes straight to the scan when it opens, and a block that is being embedded is not added over and over.
 */
export function sizedIndex<Block>(): VectorIndex<Block> {
  const all = new Map<Block, Vectors>()
  let waiting = new Set<Block>()
  let inner = voyIndex<Block>()
  let small = true

  function catchUp(): void {
    if (small && [...all.values()].reduce((count, vectors) => count + countPresent(vectors), 0) > MOST_FOR_VOY) {
      inner.dispose()
      inner = scanIndex()
      small = false
      waiting = new Set(all.keys())
    }
    for (const block of waiting) {
      const vectors = all.get(block)
      if (vectors) inner.put(block, vectors)
    }
    waiting.clear()
  }

  return {
    put(block: Block, vectors: Vectors): void {
      all.set(block, vectors)
      waiting.add(block)
    },
    remove(block: Block): void {
      all.delete(block)
      waiting.delete(block)
      inner.remove(block)
    },
    nearest(query: Float32Array, limit: number, accept: (block: Block) => boolean): Scored<Block>[] {
      catchUp()
      return inner.nearest(query, limit, accept)
    },
    dispose: () => inner.dispose(),
  }
}
