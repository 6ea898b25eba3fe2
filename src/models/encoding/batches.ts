/** What one more run costs, in tokens: WASM repacks every weight for each. Padding is worth that much and no more. */
const RUN_COST = 8

/**
 * Groups the indices of sequences of like length. With its padding a batch holds at most `budget` tokens, unless
 * it is a single sequence.
 */
export function planBatches(lengths: number[], budget: number): number[][] {
  const longestFirst = [...lengths.entries()].sort(([, a], [, b]) => b - a)
  const batches: { width: number; indices: number[] }[] = []
  for (const [index, length] of longestFirst) {
    const open = batches.at(-1)
    const fits = open && open.width * (open.indices.length + 1) <= budget && open.width - length < RUN_COST
    if (fits) open.indices.push(index)
    else batches.push({ width: length, indices: [index] })
  }
  return batches.map(({ indices }) => indices)
}
