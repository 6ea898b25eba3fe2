import { type Element, isTag, type ParentNode } from 'domhandler'
import { asTick, inSymbolFont } from '../marks/symbols.ts'
import { countItem, formatNumber, STYLE_BY_FIRST_NUMBER } from '../number-styles.ts'
import { all, attribute, child, children, first, nameOf } from './xml.ts'

const DEEPEST = 10

/** One run of numbers: its list style, and the count that each level has reached. */
interface Sequence {
  style?: Element
  counts: number[]
}

/** The labels, such as "4.2" or "(b)", of a text's numbered headings and paragraphs. The file holds only their rules. */
export function numberLabels(body: Element, styleParts: ParentNode[]): Map<Element, string> {
  const labels = new Map<Element, string>()
  const listStyles = styleParts.flatMap((part) => all(part, 'list-style'))
  const outline: Sequence = { style: styleParts.map((part) => first(part, 'outline-style')).find(Boolean), counts: [] }
  const sequences = new Map<string | undefined, Sequence>()

  function sequenceOf(list: Element): Sequence {
    const name = attribute(list, 'style-name')
    const continued = attribute(list, 'continue-list') ?? (attribute(list, 'continue-numbering') === 'true' && name)
    const sequence = (continued && sequences.get(continued)) || {
      style: listStyles.find((style) => attribute(style, 'name') === name),
      counts: [],
    }
    sequences.set(name, sequence).set(attribute(list, 'id'), sequence)
    return sequence
  }

  function numberItems(list: Element, sequence: Sequence, level: number): void {
    for (const item of children(list)) {
      const [lead] = children(item)
      if (lead && nameOf(item) === 'list-item' && nameOf(lead) !== 'list')
        labels.set(lead, nextLabel(sequence, level, attribute(item, 'start-value')))
      for (const inner of children(item, 'list')) numberItems(inner, sequence, level + 1)
    }
  }

  for (const list of all(body, 'list').filter((list) => !isInItem(list))) numberItems(list, sequenceOf(list), 1)
  for (const heading of all(body, 'h').filter((heading) => !isInItem(heading))) {
    const level = Number(attribute(heading, 'outline-level')) || 1
    if (attribute(heading, 'is-list-header') !== 'true')
      labels.set(heading, nextLabel(outline, level, attribute(heading, 'start-value')))
  }
  return labels
}

function isInItem({ parent }: Element): boolean {
  return parent !== null && isTag(parent) && /^list-(?:item|header)$/.test(nameOf(parent))
}

/** Counts one more at a level. A plain bullet's label is empty. */
function nextLabel(sequence: Sequence, level: number, restart?: string): string {
  if (level < 1 || level > DEEPEST) return ''
  const rule = (at: number): Element | undefined =>
    children(sequence.style).find((other) => attribute(other, 'level') === String(at))
  const setting = (at: number, name: string): string | undefined => attribute(rule(at), name)
  const startOf = (at: number): number => Number(setting(at, 'start-value') ?? 1)
  const counts = countItem(sequence.counts, level, startOf(level), restart)
  sequence.counts = counts
  if (!setting(level, 'num-format')) {
    const font = child(rule(level), 'text-properties')
    return asTick(
      inSymbolFont(setting(level, 'bullet-char') ?? '', attribute(font, 'font-family') ?? attribute(font, 'font-name')),
    )
  }
  const numbers = Array.from({ length: level }, (_, above) => above + 1)
    .slice(-Number(setting(level, 'display-levels') ?? 1))
    .map((at) => formatNumber(counts[at] ?? startOf(at), STYLE_BY_FIRST_NUMBER[setting(at, 'num-format') ?? '']))
  return `${setting(level, 'num-prefix') ?? ''}${numbers.join('.')}${setting(level, 'num-suffix') ?? ''}`
}
