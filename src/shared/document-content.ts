import type { CalendarEvent } from './calendar-event.ts'

/** Where in its file a piece of text stands. Pages, slides and rows count from 1. */
export interface Position {
  page?: number
  /** The number that is printed on the page, such as "212" or "iv", in a file that does not simply count from 1. */
  pageLabel?: string
  slide?: number
  sheet?: string
  row?: number
  /** In subtitles: the seconds since the recording began. */
  time?: number
}

/** One unit of a document's structure, in plain text. A `row` names its columns: "Plan: Pro; Seats: 10". */
export interface Block extends Position {
  kind: 'heading' | 'paragraph' | 'list-item' | 'row' | 'code'
  text: string
  /** What the author struck out, and where in `text` it stood. It is shown, but never searched or quoted. */
  struck?: { at: number; text: string }[]
  /** The depth of a heading or a list item, from 1. */
  level?: number
  /** For a row: its table, as an index into `DocumentContent.tables`. */
  table?: number
  /** A running header, a page number or a paragraph that is all struck out: shown, but part of no passage. */
  furniture?: boolean
}

/** A table's cells, kept so that code can count and add up. Its nth row is the nth `row` block that points to it. */
export interface DocumentTable {
  name?: string
  columns: string[]
  rows: string[][]
  /** Which of the rows the sheet hides. */
  hidden?: number[]
  /** Which of the rows hold a formula that sums up others. */
  sums?: number[]
  /** Set where the file suggests a comma, as one with semicolons between its cells does. Its figures overrule it. */
  decimalMark?: ','
}

/** What every reader makes of a file. */
export interface DocumentContent {
  /** A short lower-case name for what the file turned out to be, such as "pdf" or "markdown". */
  format: string
  title?: string
  pageCount?: number
  /** For a text file: what it was read as, such as "windows-1250". */
  encoding?: string
  /** In reading order. */
  blocks: Block[]
  tables: DocumentTable[]
  /** Of a calendar, or of an invitation attached to a mail. */
  events?: CalendarEvent[]
  /** What the user should know about the reading, such as pages that could not be read. */
  warnings: string[]
}
