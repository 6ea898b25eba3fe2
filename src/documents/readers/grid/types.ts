import type { Position } from '#shared/document-content.ts'

export interface GridRow {
  cells: string[]
  /** Set where the file marks the row as a header. */
  isHeader?: boolean
  position?: Position
  hidden?: boolean
  /** The columns whose cell is a formula that sums up rows above or below. */
  sums?: number[]
  /** By column: a word that a figure's format sets beside it and that sums do not know, such as "kr" or "pcs". */
  units?: (string | undefined)[]
}

/** Cells as they stand in a file, with any titles, empty rows and notes among them. */
export interface Grid {
  rows: GridRow[]
  /** A title that is part of the text. */
  caption?: string | undefined
  /** A name that is not, such as a sheet's. */
  name?: string
  /** A spreadsheet or CSV file, in which two columns are a table with a header rather than a list of labels and values. */
  isData?: boolean
  decimalMark?: ','
}
