import { type Element, isTag } from 'domhandler'
import { formatNumber, type NumberStyle } from '../number-styles.ts'

const STYLES: Record<string, NumberStyle> = { a: 'lowerLetter', A: 'upperLetter', i: 'lowerRoman', I: 'upperRoman' }

/** Notes in `labels` the number that a browser would show before each item of an ordered list. */
export function numberItems(list: Element, labels: Map<Element, string>): void {
  let next = integer(list.attribs.start) ?? 1
  for (const item of list.children.filter(isTag).filter(({ name }) => name === 'li')) {
    const number = integer(item.attribs.value) ?? next
    labels.set(item, `${formatNumber(number, STYLES[list.attribs.type ?? ''])}. `)
    next = number + 1
  }
}

function integer(value = ''): number | undefined {
  return /^\d{1,6}$/.test(value) ? Number(value) : undefined
}
