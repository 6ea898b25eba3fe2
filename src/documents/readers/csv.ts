import Papa from 'papaparse'
import { withoutFence } from './clean-text.ts'
import { addTable } from './grid/add-table.ts'
import { commonest, shareOf } from './statistics.ts'
import type { ReadContext } from './types.ts'

/** In order of preference when two fit equally well, as ";" and "," do where the decimal mark is a comma. */
const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE = { characters: 65_536, rows: 60 }

export function readCsv(saved: string, { content }: ReadContext): void {
  const text = withoutFence(saved)
  const [hint = '', stated] = /^"?sep=(.)"?\n/i.exec(text) ?? []
  const body = text.slice(hint.length)
  const delimiter = stated ?? separatorOf(body)
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' })
  const broken = errors.find(({ type }) => type === 'Quotes')
  if (broken)
    content.warn(
      `A quotation mark in row ${(broken.row ?? 0) + 1} is not closed properly, so rows may have run together from there.`,
    )
  const rows = data.map((cells, index) => ({ cells, position: { row: index + 1 } }))
  addTable({ rows, isData: true, ...(delimiter === ';' && { decimalMark: ',' }) }, content)
}

/** The one that gives the most rows of one width. The library's own guess is thrown by a title above the header. */
function separatorOf(text: string): string {
  const fit = (delimiter: string): number => {
    const { data, errors } = Papa.parse<string[]>(text.slice(0, SAMPLE.characters), {
      delimiter,
      newline: '\n',
      preview: SAMPLE.rows,
      skipEmptyLines: true,
    })
    const width = commonest(
      data.filter((cells) => cells.length > 1),
      (cells) => cells.length,
    )
    return width === undefined ? 0 : shareOf(data, (cells) => cells.length === width) / (1 + errors.length)
  }
  const fits = SEPARATORS.map(fit)
  return Math.max(...fits) > 0.3 ? (SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',') : '\x1f'
}
