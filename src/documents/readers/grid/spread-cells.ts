import { checkCells } from '../limits.ts'

export interface SpanningCell {
  text: string
  columns?: number
  rows?: number
}

const WIDEST_SPAN = 100

/** Writes a merged cell's text into every place that it covers, so that each row and column stands on its own. */
export function spreadCells(rows: SpanningCell[][]): string[][] {
  const grid = rows.map((): (string | undefined)[] => [])
  rows.forEach((cells, top) => {
    let left = 0
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++
      const width = Math.min(spanOf(cell.columns), WIDEST_SPAN)
      checkCells(rows.length * (left + width))
      for (const covered of grid.slice(top, top + spanOf(cell.rows))) {
        covered.length = Math.max(covered.length, left + width)
        covered.fill(cell.text, left, left + width)
      }
    }
  })
  return grid.map((cells) => Array.from(cells, (text) => text ?? ''))
}

function spanOf(count = 1): number {
  return count >= 1 ? Math.floor(count) : 1
}
