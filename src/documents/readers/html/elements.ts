import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/
/** `rt` is the reading aid over Japanese characters, which would otherwise cut into their words. */
const UNSEEN = /^(?:annotation|audio|canvas|iframe|object|r[pt]|script|select|style|svg|template|title|video|xml)$/

export function isBlock({ name }: Element): boolean {
  return BLOCK.test(name)
}

export function isUnseen({ name, attribs }: Element): boolean {
  return UNSEEN.test(name) || attribs.hidden === '' || /display:\s*none/i.test(attribs.style ?? '')
}

/** What stands in plain text for an inline element, ahead of its own text. */
export function markOf(element: Element): string {
  if (element.name === 'br') return '\n'
  // Without a mark, 10² would read as 102, and a note's number would join the figure before it.
  return element.name === 'sup' && /^[-−]?\d+$/.test(DomUtils.textContent(element)) ? '^' : ''
}

/** A node's text on one line, as a table cell needs it. */
export function flatText(node: AnyNode): string {
  if (isText(node)) return node.data
  if (!isTag(node) || isUnseen(node)) return ''
  const text = markOf(node) + node.children.map(flatText).join('')
  return isBlock(node) ? ` ${text} ` : text
}
