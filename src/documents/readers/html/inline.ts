import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { mathEquation } from '../marks/equations.ts'
import { noteMark } from '../marks/notes.ts'
import { type Look, type Run, writeRuns } from '../marks/runs.ts'
import { tickBox } from '../marks/symbols.ts'
import { isBlock, isUnseen } from './elements.ts'

const LOOKS: Record<string, Look> = {
  s: { struck: true },
  del: { struck: true },
  strike: { struck: true },
  sup: { shift: 'raised' },
  sub: { shift: 'lowered' },
}
const TYPED = /^(?:text|email|tel|url|number|range|date|datetime-local|month|week|time)$/

/** How an element's text looks, by its name, its own style and what is around it. */
export function lookOf({ name, attribs: { style = '', face } }: Element, around: Look): Look {
  const align = /vertical-align:\s*(super|sub)\b/i.exec(style)?.[1]?.toLowerCase()
  const font = /font-family:\s*([^;,]+)/i.exec(style)?.[1] ?? face?.split(',')[0]
  return {
    ...around,
    ...(Object.hasOwn(LOOKS, name) && LOOKS[name]),
    ...(/text-decoration(?:-line)?:[^;]*line-through/i.test(style) && { struck: true }),
    ...(align && { shift: align === 'super' ? 'raised' : 'lowered' }),
    ...(font && { font: font.replace(/["']/g, '').trim() }),
  }
}

/** The text of an element that is not read through its children. `before` is the text that leads up to it. */
export function ownText(element: Element, before?: string): string | undefined {
  const { name, attribs, children } = element
  if (name === 'br') return '\n'
  if (name === 'math' || name.endsWith(':math')) return mathEquation(element, before)
  if (name === 'input') return inputText(element)
  if (name === 'select') return chosenOptions(element)
  if (name === 'svg') return ` ${DomUtils.getElementsByTagName('text', children).map(flatText).join('\n')} `
  if (/^(?:checkbox|radio|switch)$/.test(attribs.role ?? '') && attribs['aria-checked'])
    return tickBox(attribs['aria-checked'] === 'true') + children.map(flatText).join('')
  const note = name === 'sup' || name === 'a' ? noteName(element) : undefined
  return note && noteMark(note)
}

function inputText({ attribs: { type = 'text', checked, value = '' } }: Element): string {
  if (/^(?:checkbox|radio)$/i.test(type)) return tickBox(checked !== undefined)
  return TYPED.test(type.toLowerCase()) ? ` ${value} ` : ''
}

/** A list in which nothing was chosen shows its first option, which is no answer. */
function chosenOptions({ children }: Element): string {
  const chosen = DomUtils.findAll(({ name, attribs }) => name === 'option' && 'selected' in attribs, children)
  return ` ${chosen.map((option) => DomUtils.textContent(option).trim()).join(', ')} `
}

/** A raised link to a place in the same text points to a note, and so does a link that says so. */
function noteName(element: Element): string | undefined {
  const pair = [element, ...element.children.filter(isTag)]
  const link = pair.find(({ name, attribs }) => name === 'a' && attribs.href?.includes('#'))
  if (!link) return undefined
  const isNote =
    pair.some(({ name }) => name === 'sup') || /noteref/.test(`${link.attribs.role} ${link.attribs['epub:type']}`)
  return isNote ? /^\s*[[(]?(\d{1,4}|[a-z]{1,3})[\])]?\s*$/.exec(DomUtils.textContent(element))?.[1] : undefined
}

/** A node's text on one line, as a table cell needs it. */
export function flatText(node: AnyNode): string {
  const runs: Run[] = []
  function visit(inner: AnyNode, around: Look): void {
    if (isText(inner)) runs.push({ ...around, text: inner.data.replace(/\s+/g, ' ') })
    if (!isTag(inner) || isUnseen(inner)) return
    const [look, own] = [lookOf(inner, around), ownText(inner, runs.at(-1)?.text)]
    const gap = isBlock(inner) ? [{ text: ' ' }] : []
    runs.push(...gap)
    if (own === undefined) for (const next of inner.children) visit(next, look)
    else runs.push({ text: own, struck: look.struck })
    runs.push(...gap)
  }
  // A row may be struck out as a whole.
  visit(node, node.parent && isTag(node.parent) ? lookOf(node.parent, {}) : {})
  return writeRuns(runs)
}
