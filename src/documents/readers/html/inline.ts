import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { mathEquation } from '../marks/equations.ts'
import { noteMark } from '../marks/notes.ts'
import { type Look, type Run, writeRuns } from '../marks/runs.ts'
import { tickBox } from '../marks/symbols.ts'
import { isBlock, isUnseen } from './elements.ts'
import { lookAround, lookOf, standsApart } from './style.ts'

const TYPED = /^(?:text|search|email|tel|url|number|range|date|datetime-local|month|week|time)$/

/** The text of an element that is not read through its children. `before` is the text that leads up to it. */
export function ownText(element: Element, before?: string): string | undefined {
  const { name, attribs, children } = element
  if (name === 'br') return '\n'
  if (name === 'math' || name.endsWith(':math')) return mathEquation(element, before)
  // MathJax keeps an equation's LaTeX in a script that is never run.
  if (name === 'script') return DomUtils.textContent(element)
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

/** A node's text on one line, as a table cell needs it. Preformatted text keeps its spaces and lines. */
export function flatText(node: AnyNode): string {
  const isPreformatted = isTag(node) && node.name === 'pre'
  const runs: Run[] = []
  function visit(inner: AnyNode, around: Look): void {
    if (isText(inner)) runs.push({ ...around, text: isPreformatted ? inner.data : inner.data.replace(/\s+/g, ' ') })
    if (isTag(inner) && !isUnseen(inner)) visitElement(inner, around)
  }
  function visitElement(inner: Element, around: Look): void {
    const [look, own] = [lookOf(inner, around), ownText(inner, runs.at(-1)?.text)]
    const gap = !isPreformatted && (isBlock(inner) || standsApart(inner)) ? [{ text: ' ' }] : []
    runs.push(...gap)
    if (own === undefined) for (const next of inner.children) visit(next, look)
    else runs.push({ text: own, struck: look.struck })
    runs.push(...gap)
  }
  visit(node, isTag(node) ? lookAround(node) : {})
  return writeRuns(runs)
}
