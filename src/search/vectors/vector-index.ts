import type { Scored } from '../top-k.ts'
import type { Vectors } from './quantised.ts'

/** Exact nearest neighbours by cosine, over blocks of vectors that are told apart by identity. */
export interface VectorIndex<Block> {
  /** Adds a block's vectors, or replaces those it had. */
  put(block: Block, vectors: Vectors): void
  remove(block: Block): void
  /** Best first, among the blocks that `accept` allows. */
  nearest(query: Float32Array, limit: number, accept: (block: Block) => boolean): Scored<Block>[]
  dispose(): void
}
