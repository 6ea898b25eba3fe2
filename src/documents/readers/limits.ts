export const MEGABYTE = 1024 * 1024

export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  pages: 5000,
  /** What a zip expands to, the zips inside it included. Office files and e-books are zips too. */
  expandedBytes: 500 * MEGABYTE,
  zipEntries: 20_000,
  /** Of zips in zips, and of mails attached to mails. */
  nesting: 3,
  /** Of a text file, or of the XML and HTML in an Office file or an e-book. */
  textBytes: 50 * MEGABYTE,
  /** Of the XML of a workbook's sheets, which are read a row at a time. */
  sheetBytes: 150 * MEGABYTE,
  /** Of the text as read, in which every row of a table repeats its columns' names. */
  characters: 150_000_000,
  /** Of one table or sheet: its rows times its columns. */
  cells: 10_000_000,
  /** Of HTML, XML, JSON and RTF. */
  depth: 1000,
  /** A list within a list is two levels deeper, and a quote within a quote one. */
  markdownDepth: 100,
}

/** Thrown by code that does not know the file's name. The message goes on from it, as in "has more than 9 pages." */
export class PastLimit extends Error {}

export function tooDeep(limit: number = LIMITS.depth): PastLimit {
  const levels = limit.toLocaleString('en')
  return new PastLimit(`is nested more than ${levels} levels deep, which is the limit. Export it as PDF or plain text.`)
}

const SPLIT_IT = 'which is the limit. Split it into smaller files and add those.'

export function tooMuchText(): PastLimit {
  return new PastLimit(`reads as more than ${LIMITS.characters / 1e6} million characters, ${SPLIT_IT}`)
}

export function checkTextBytes(bytes: number, limit: number = LIMITS.textBytes): void {
  if (bytes > limit) throw new PastLimit(`holds more than ${limit / MEGABYTE} MB of text and markup, ${SPLIT_IT}`)
}

export function checkCells(cells: number): void {
  if (cells > LIMITS.cells)
    throw new PastLimit(`has a table of more than ${LIMITS.cells / 1e6} million cells, ${SPLIT_IT}`)
}
