import { type LlamaConfig, rotaryAngle } from '#models/checkpoint/llama-config.ts'
import type { TokenSequence } from '#storage/tables/adapters.ts'
import type { Feed, Feeds } from './program.ts'

const HIDDEN = -1e9

/**
 * Lays sequences end to end, with no padding, and masks each from the others. The last token of each is only
 * predicted, so it takes no row.
 */
export function pack(config: LlamaConfig, sequences: TokenSequence[]): Feeds {
  const rows = sequences.flatMap(({ ids, scoredFrom }) =>
    ids
      .slice(0, -1)
      .map((id, position) => ({ id, position, next: ids[position + 1] ?? 0, scored: position + 1 >= scoredFrom })),
  )
  const selected = [...rows.entries()].filter(([, { scored }]) => scored)
  const size = config.hidden_size / config.num_attention_heads
  const positionOf = (row: number): number => rows[row]?.position ?? 0
  const angle = (row: number, column: number): number => rotaryAngle(config, positionOf(row), column % (size / 2))
  const sees = (row: number, other: number): boolean => other <= row && other >= row - positionOf(row)
  return {
    ids: { values: Int32Array.from(rows, ({ id }) => id), shape: [rows.length] },
    mask: matrixOf(rows.length, rows.length, (row, other) => (sees(row, other) ? 0 : HIDDEN)),
    cosines: matrixOf(rows.length, size, (row, column) => Math.cos(angle(row, column))),
    sines: matrixOf(rows.length, size, (row, column) => Math.sin(angle(row, column))),
    selection: matrixOf(selected.length, rows.length, (at, row) => Number(selected[at]?.[0] === row)),
    targets: { values: Int32Array.from(selected, ([, { next }]) => next), shape: [selected.length, 1] },
    shares: matrixOf(selected.length, 1, () => 1 / selected.length),
  }
}

export function rowCount(sequences: TokenSequence[]): number {
  return sequences.reduce((count, { ids }) => count + ids.length - 1, 0)
}

export function matrixOf(rows: number, columns: number, value: (row: number, column: number) => number): Feed {
  const values = Float32Array.from({ length: rows * columns }, (_, at) => value(Math.floor(at / columns), at % columns))
  return { values, shape: [rows, columns] }
}
