import { type Figure, figuresIn, type Quantity } from '#language/numbers.ts'
import type { Comparison } from '#shared/table-plan.ts'

export interface Bound extends Quantity {
  is: Comparison
}

/** Words from `start` up to `end` that compare with one figure, or with the two ends of a range. */
export interface Comparing {
  start: number
  end: number
  bounds: Bound[]
}

const SIGNS: [Comparison, string][] = [
  ['at least', 'at least|minimum of|reach(?:es|ed)?|>=|≥'],
  ['at most', 'at most|up to|maximum of|<=|≤'],
  [
    'over',
    'over|above|topp(?:ed|ing)|beat|exceed(?:s|ed|ing)?|in excess of|(?:more|greater|higher|bigger|larger|longer|further|farther|heavier|dearer|older|better) th[ae]n|>',
  ],
  [
    'under',
    'under|below|beneath|(?:less|fewer|lower|smaller|shorter|lighter|cheaper|younger|worse|faster|quicker) th[ae]n|<',
  ],
  ['exactly', 'exactly|equal to|equals?|='],
]
const BEFORE = SIGNS.map(([is, forms]) => [is, new RegExp(`(?<![a-z])(?:${forms}) ?$`)] as const)
const OR_MORE =
  /^(?: (?:or|and) (?:(?<more>more|over|above|higher|longer|older|up)|less|fewer|under|below|lower|younger)\b(?! (?:than|\p{Sc}?\d))|(?<plus>\+))/u

/** The comparison that a text ends with, as in "… is no more than". */
export function comparisonEnding(text: string): { is: Comparison; start: number } | undefined {
  return BEFORE.flatMap(([is, form]) => {
    const found = form.exec(text)
    return found ? { is, start: found.index } : []
  })[0]
}

/** "Over £50", "10 or more" and "between 5 and 8 miles", in a plain text. */
export function comparisonsIn(text: string): Comparing[] {
  const figures = figuresIn(text)
  const found: Comparing[] = []
  for (const [at, figure] of figures.entries()) {
    if (figure.start < (found.at(-1)?.end ?? 0)) continue
    const comparing = rangeFrom(text, figure, figures[at + 1]) ?? boundAt(text, figure)
    if (comparing) found.push(comparing)
  }
  return found
}

const bound = (is: Comparison, { value, unit, currency }: Figure): Bound => ({ is, value, unit, currency })

function rangeFrom(text: string, low: Figure, high: Figure | undefined): Comparing | undefined {
  const lead = /\b(?:between|from) $/.exec(text.slice(0, low.start))
  if (!lead || !high || !/^ ?(?:and|to|-|–) ?$/.test(text.slice(low.end, high.start))) return undefined
  const bounds = [bound('at least', { ...high, ...low }), bound('at most', high)]
  return { start: lead.index, end: high.end, bounds }
}

function boundAt(text: string, figure: Figure): Comparing | undefined {
  const before = comparisonEnding(text.slice(0, figure.start))
  if (before) return { start: before.start, end: figure.end, bounds: [bound(before.is, figure)] }
  const after = OR_MORE.exec(text.slice(figure.end))
  if (!after) return undefined
  const is = after.groups?.more || after.groups?.plus ? 'at least' : 'at most'
  return { start: figure.start, end: figure.end + after[0].length, bounds: [bound(is, figure)] }
}
