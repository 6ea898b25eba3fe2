import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import type { Block } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { addTable } from '../grid/add-table.ts'
import { type Look, type Run, writeRuns } from '../marks/runs.ts'
import { parseMarkup } from '../markup.ts'
import { isBlock, isTextBox, isUnseen } from './elements.ts'
import { gridOf, isLayoutTable } from './html-table.ts'
import { flatText, ownText } from './inline.ts'
import { numberItems } from './list-numbers.ts'
import { lookOf, standsApart } from './style.ts'
import { applyStyleSheets } from './style-sheets.ts'

type Role = Pick<Block, 'kind' | 'level'>

/** Turns HTML into blocks. Nothing in it is run or fetched. */
export function addHtml(html: string, content: ContentBuilder): void {
  const page = parseMarkup(html)
  applyStyleSheets(page)
  addNodes(page.children, content)
}

export function addNodes(nodes: AnyNode[], content: ContentBuilder): void {
  const runs: Run[] = []
  const boxes: Element[] = []
  let role: Role = { kind: 'paragraph' }
  /** The number of the list item whose text has yet to come. */
  let label = ''
  const labels = new Map<Element, string>()

  function flush(): void {
    const text = writeRuns(runs.splice(0))
    if (text.trim()) {
      content.add({ ...role, text: label + (role.kind === 'code' ? text : text.trimStart()) })
      label = ''
    }
    for (const box of boxes.splice(0)) addNodes(box.children, content)
  }

  function visit(node: AnyNode, around: Look): void {
    if (isText(node)) runs.push({ ...around, text: node.data.replace(/\s+/g, ' ') })
    if (isTag(node) && !isUnseen(node)) visitElement(node, lookOf(node, around))
  }

  function visitElement(element: Element, look: Look): void {
    const own = ownText(element, runs.at(-1)?.text)
    // Two line breaks end a paragraph.
    if (own === '\n' && runs.findLast(({ text }) => text !== ' ')?.text === '\n') flush()
    else if (own !== undefined) runs.push({ text: own, struck: look.struck })
    else if (isTextBox(element)) boxes.push(element)
    else if (isBlock(element)) visitBlock(element, look)
    else visitInline(element, look)
  }

  function visitInline(element: Element, look: Look): void {
    const gap = standsApart(element) ? [{ text: ' ' }] : []
    runs.push(...gap)
    for (const inner of element.children) visit(inner, look)
    runs.push(...gap)
  }

  function visitBlock(element: Element, look: Look): void {
    flush()
    const outer = role
    role = roleOf(element, outer)
    label = labels.get(element) ?? label
    if (element.name === 'ol') numberItems(element, labels)
    if (element.name === 'pre') runs.push({ text: flatText(element) })
    else if (element.name === 'table' && !isLayoutTable(element)) addTable(gridOf(element), content)
    else for (const inner of element.children) visit(inner, look)
    flush()
    if (labels.delete(element)) label = ''
    role = outer
  }

  for (const node of nodes) visit(node, {})
  flush()
}

function roleOf({ name }: Element, outer: Role): Role {
  if (/^h[1-6]$/.test(name)) return { kind: 'heading', level: Number(name[1]) }
  if (name === 'li') return { kind: 'list-item', level: outer.kind === 'list-item' ? (outer.level ?? 0) + 1 : 1 }
  return name === 'pre' ? { kind: 'code' } : outer
}
