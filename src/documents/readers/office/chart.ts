import type { Element, ParentNode } from 'domhandler'
import type { Position } from '#shared/document-content.ts'
import type { Grid } from '../grid/types.ts'
import { formatCell } from './xlsx-values.ts'
import { all, attribute, child, first, textOf } from './xml.ts'

/** The figures that a chart keeps for drawing itself: a row for each category, and a column for each series. */
export function chartGrid(chart: ParentNode, position: Position): Grid {
  const series = all(chart, 'ser')
  const categories = pointsOf(child(series[0], 'cat') ?? child(series[0], 'xVal'))
  const columns = series.map((one) => pointsOf(child(one, 'val') ?? child(one, 'yVal')))
  const names = series.map((one, at) => textOf(first(child(one, 'tx'), 'v')) || `Series ${at + 1}`)
  const indices = [...new Set(columns.flatMap((points) => [...points.keys()]))].sort((a, b) => a - b)
  const rows = indices.map((index) => ({
    cells: [categories.get(index) ?? `${index + 1}`, ...columns.map((points) => points.get(index) ?? '')],
    position,
  }))
  return {
    caption: all(child(first(chart, 'chart'), 'title'), 't')
      .map(textOf)
      .join(''),
    rows: rows.length > 0 ? [{ cells: ['Category', ...names], isHeader: true, position }, ...rows] : [],
  }
}

/** Of categories in several levels, the innermost. A missing point leaves a gap in the indices. */
function pointsOf(source: Element | undefined): Map<number, string> {
  const format = textOf(first(source, 'formatCode'))
  return new Map(
    all(first(source, 'lvl') ?? source, 'pt').map((point) => {
      const value = textOf(child(point, 'v'))
      return [
        Number(attribute(point, 'idx')),
        format && value && Number.isFinite(Number(value)) ? formatCell(Number(value), format).text : value,
      ]
    }),
  )
}
