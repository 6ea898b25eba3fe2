/** A stretch of text on one baseline, turned so that it runs from left to right. `y` grows downwards. */
export interface Span {
  text: string
  left: number
  right: number
  y: number
  size: number
  font: string
  /** Its place in the order in which the page was drawn. */
  order: number
}

/** Spans that share a baseline. Each cell stands well apart from the next, and the line's own text joins them. */
export interface Line extends Span {
  cells: Span[]
}

export interface PageText {
  page: number
  height: number
  /** One list for each direction in which text runs on the page, the main one first. */
  layers: Span[][]
}
