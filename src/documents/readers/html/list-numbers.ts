import { type Element, isTag } from 'domhandler'
import { formatNumber, STYLE_BY_FIRST_NUMBER } from '../number-styles.ts'

/** Notes in `labels` the number that a browser would show before each item of an ordered list. */
export function numberItems(list: Element, labels: Map<Element, string>): void {
  let next = integer(list.attribs.start) ?? 1
  for (const item of list.children.filter(isTag).filter(({ name }) => name === 'li')) {
    const number = integer(item.attribs.value) ?? next
    labels.set(item, `${formatNumber(number, STYLE_BY_FIRST_NUMBER[list.attribs.type ?? ''])}. `)
    next = number + 1
  }
}

function integer(value = ''): number | undefined {
  return /^\d{1,6}$/.test(value) ? Number(value) : undefined
}
