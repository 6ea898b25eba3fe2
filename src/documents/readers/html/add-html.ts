import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Block } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { addTable } from '../grid/add-table.ts'
import { parseMarkup } from '../markup.ts'
import { isBlock, isUnseen, markOf } from './elements.ts'
import { gridOf, isLayoutTable } from './html-table.ts'
import { numberItems } from './list-numbers.ts'

type Role = Pick<Block, 'kind' | 'level'>

/** Turns HTML into blocks. Nothing in it is run or fetched. */
export function addHtml(html: string, content: ContentBuilder): void {
  addNodes(parseMarkup(html).children, content)
}

export function addNodes(nodes: AnyNode[], content: ContentBuilder): void {
  let text = ''
  let role: Role = { kind: 'paragraph' }
  /** The number of the list item whose text has yet to come. */
  let label = ''
  const labels = new Map<Element, string>()

  function flush(): void {
    if (text.trim()) {
      content.add({ ...role, text: label + (role.kind === 'code' ? text : text.trimStart()) })
      label = ''
    }
    text = ''
  }

  function visit(node: AnyNode): void {
    if (isText(node)) text += node.data.replace(/\s+/g, ' ')
    if (!isTag(node) || isUnseen(node)) return
    if (node.name === 'br' && text.trimEnd().length < text.lastIndexOf('\n') + 1) flush()
    else if (isBlock(node)) visitBlock(node)
    else {
      text += markOf(node)
      node.children.forEach(visit)
    }
  }

  function visitBlock(element: Element): void {
    flush()
    const outer = role
    role = roleOf(element, outer)
    label = labels.get(element) ?? label
    if (element.name === 'ol') numberItems(element, labels)
    if (element.name === 'pre') text = preformattedText(element)
    else if (element.name === 'table' && !isLayoutTable(element)) addTable(gridOf(element), content)
    else element.children.forEach(visit)
    flush()
    if (labels.delete(element)) label = ''
    role = outer
  }

  nodes.forEach(visit)
  flush()
}

function roleOf({ name }: Element, outer: Role): Role {
  if (/^h[1-6]$/.test(name)) return { kind: 'heading', level: Number(name[1]) }
  if (name === 'li') return { kind: 'list-item', level: outer.kind === 'list-item' ? (outer.level ?? 0) + 1 : 1 }
  return name === 'pre' ? { kind: 'code' } : outer
}

function preformattedText(element: Element): string {
  return DomUtils.textContent(element.children)
}
