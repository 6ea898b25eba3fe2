import { cutToFit, type Piece, weightOf } from './pieces.ts'
import type { Chunking } from './settings.ts'

/** Spreads pieces over as few runs as fit, of about equal weight, so that the last is no scrap. */
export function pack(pieces: Piece[], { size, overlap }: Chunking): Piece[][] {
  const fitting = pieces.flatMap((piece) => cutToFit(piece, size))
  const runs: Piece[][] = []
  let remaining = weightOf(fitting)
  let run: Piece[] = []
  let weight = 0

  for (const piece of fitting) {
    const runsLeft = Math.ceil(remaining / (size - overlap))
    const hasItsShare = runsLeft > 1 && weight + piece.weight / 2 > remaining / runsLeft
    if (run.length > 0 && (hasItsShare || weight + piece.weight > size)) {
      runs.push(run)
      remaining -= weight
      run = []
      weight = 0
    }
    run.push(piece)
    weight += piece.weight
  }
  runs.push(run)
  return runs.map((own, at) => [...repeated(runs[at - 1] ?? [], own, Math.min(overlap, size - weightOf(own))), ...own])
}

/** The end of the run before, where it is the same paragraph as this run's start. */
function repeated(before: Piece[], run: Piece[], room: number): Piece[] {
  const tail: Piece[] = []
  for (const piece of before.toReversed()) {
    if (piece.index !== run[0]?.index || weightOf(tail) + piece.weight > room) break
    tail.unshift(piece)
  }
  return tail
}
