import type { EmbeddingOptions } from './types.ts'

/** One way to a loaded embedder. */
export type Lane = (texts: string[], signal?: AbortSignal) => Promise<Float32Array[]>

/** A question waits for the pieces that are under way. */
const PIECE_CHARACTERS = 600

/** Each lane takes the next few texts as soon as it is free, and `beforePiece` lets it. */
export async function embedInLanes(
  lanes: Lane[],
  texts: string[],
  { signal, beforePiece }: EmbeddingOptions,
): Promise<Float32Array[]> {
  const pieces: Float32Array[][] = []
  const left = [...texts]
  async function work(lane: Lane): Promise<void> {
    while (left.length > 0) {
      await beforePiece?.()
      const piece = left.splice(0, Math.ceil(PIECE_CHARACTERS / ((left[0]?.length ?? 0) + 1)))
      const at = pieces.push([]) - 1
      if (piece.length > 0) pieces[at] = await lane(piece, signal)
    }
  }
  await Promise.all(lanes.map(work))
  return pieces.flat()
}
