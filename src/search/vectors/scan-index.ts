import { type Scored, topK } from '../top-k.ts'
import { dimensionsOf, largestMagnitude, type Vectors, valuesAt } from './quantised.ts'
import kernelBytes from './scan-kernel.as.ts?wasm'
import type { VectorIndex } from './vector-index.ts'

type Kernel = {
  memory: WebAssembly.Memory
  dots(query: number, rows: number, count: number, stride: number, out: number): void
}

const PAGE_BYTES = 65_536
/** The kernel's memory holds the query, then one block's products, then every block's rows. */
const QUERY_AT = 0
const PRODUCTS_AT = PAGE_BYTES
const ROWS_AT = 2 * PAGE_BYTES
/** Small enough that a sum over 2,048 dimensions fits 32 bits. */
const QUERY_RANGE = 8191

/** A WASM SIMD scan of int8 vectors: a byte a dimension, and no structure to build. */
export function scanIndex<Block>(): VectorIndex<Block> {
  const { memory, dots } = new WebAssembly.Instance(new WebAssembly.Module(kernelBytes)).exports as Kernel
  const placed = new Map<Block, { vectors: Vectors; at: number }>()
  let end = ROWS_AT
  let unusedBytes = 0

  function append(block: Block, vectors: Vectors): void {
    const at = end
    end += bytesFor(vectors)
    const missing = end - memory.buffer.byteLength
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES))
    const rows = new Int8Array(memory.buffer, at)
    for (const entry of vectors.scales.keys()) rows.set(valuesAt(vectors, entry), entry * strideOf(vectors))
    placed.set(block, { vectors, at })
  }

  function remove(block: Block): void {
    const gone = placed.get(block)
    if (!gone) return
    placed.delete(block)
    unusedBytes += bytesFor(gone.vectors)
    if (unusedBytes * 2 < end) return
    end = ROWS_AT
    unusedBytes = 0
    for (const [kept, { vectors }] of placed) append(kept, vectors)
  }

  function nearest(query: Float32Array, limit: number, accept: (block: Block) => boolean): Scored<Block>[] {
    if (placed.size === 0) return []
    const queryScale = largestMagnitude(query) / QUERY_RANGE || 1
    new Int16Array(memory.buffer, QUERY_AT).set(query.map((value) => Math.round(value / queryScale)))
    const products = new Int32Array(memory.buffer, PRODUCTS_AT)
    const top = topK<Block>(limit)
    for (const [block, { vectors, at }] of placed) {
      if (!accept(block)) continue
      dots(QUERY_AT, at, vectors.scales.length, strideOf(vectors), PRODUCTS_AT)
      vectors.scales.forEach((scale, entry) => {
        if (scale > 0) top.offer(block, entry, (products[entry] ?? 0) * scale * queryScale)
      })
    }
    return top.best
  }

  return {
    put(block: Block, vectors: Vectors): void {
      remove(block)
      append(block, vectors)
    },
    remove,
    nearest,
    dispose: () => placed.clear(),
  }
}

function strideOf(vectors: Vectors): number {
  return Math.ceil(dimensionsOf(vectors) / 16) * 16
}

function bytesFor(vectors: Vectors): number {
  return vectors.scales.length * strideOf(vectors)
}
