/** From `start` up to, but not including, `end`, in epoch ms. */
export interface Period {
  start: number
  end: number
}

/** How something comes round again. */
export interface Repeat {
  every: 'day' | 'week' | 'month' | 'year'
  /** 2 is every other. */
  interval: number
  /** Monday is 0. */
  weekdays?: number[]
  /** Which of the month's such weekdays: 1 is the first, and -1 the last. */
  place?: number
  /** The start of the last day on which it may fall. */
  until?: number
  /** The starts of the days that its calendar leaves out. */
  except?: number[]
}
