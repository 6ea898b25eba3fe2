import { type AnyNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { mathEquation } from '../marks/equations.ts'
import { type Comment, noteMark } from '../marks/notes.ts'
import { type Look, type Run, writeRuns } from '../marks/runs.ts'
import { tickBox } from '../marks/symbols.ts'
import type { Looks } from './odf-styles.ts'
import { all, attribute, child, children, nameOf, textOf } from './xml.ts'

/** What a paragraph or a cell holds, and is no part of its sentence. */
export type Aside =
  | { kind: 'note'; body: Element | undefined; name: string }
  | { kind: 'comment'; comment: Comment }
  | { kind: 'shape'; shape: Element }

export interface OdfText {
  looks: Looks
  /** The equations, which are files of their own, by the address that the text gives. */
  equations: Map<string | undefined, Element>
  /** The controls of forms, by id. */
  controls: Map<string | undefined, Element>
  /** They follow the paragraph or table in which they were met. */
  asides: Aside[]
}

const LEFT_OUT = new Set([
  'tracked-changes',
  'sequence-decls',
  'forms',
  'page-number',
  'desc',
  'binary-data',
  'ruby-text',
  'placeholder',
])
const CHARACTERS: Record<string, string> = { s: ' ', tab: ' ', 'line-break': '\n', p: ' ', h: ' ' }
const FAMILIES: Record<string, string> = { p: 'paragraph', h: 'paragraph', span: 'text' }
/** What may be anchored in a paragraph and hold text of its own. */
const SHAPE = /^(?:text-box|custom-shape|rect|ellipse|circle|polygon|path|caption|line|connector|g)$/

export function inlineText(parent: Element | undefined, odf: OdfText, outer: Look = {}): string {
  const runs: Run[] = []
  const commented = new Map<string | undefined, { comment: Comment; from: number }>()
  const addEquation = (math: Element | undefined): unknown =>
    math && runs.push({ text: mathEquation(math, runs.at(-1)?.text) })

  const actions: Record<string, (element: Element) => unknown> = {
    note(note): void {
      const name = textOf(child(note, 'note-citation'))
      runs.push({ text: noteMark(name) })
      odf.asides.push({ kind: 'note', name, body: child(note, 'note-body') })
    },
    annotation(annotation): void {
      const comment = commentOf(annotation, odf)
      commented.set(attribute(annotation, 'name'), { comment, from: runs.length })
      odf.asides.push({ kind: 'comment', comment })
    },
    'annotation-end'(end): void {
      const open = commented.get(attribute(end, 'name'))
      if (open) open.comment.about = writeRuns(runs.slice(open.from))
    },
    object: (object) => addEquation(child(object, 'math') ?? odf.equations.get(attribute(object, 'href'))),
    control: (shape) => runs.push({ text: controlText(odf.controls.get(attribute(shape, 'control'))) }),
    fieldmark: (field) => runs.push({ text: fieldText(field) }),
  }

  function visit(node: AnyNode, around: Look): void {
    if (isText(node)) runs.push({ ...around, text: node.data.replace(/\s+/g, ' ') })
    if (isTag(node) && !isLeftOut(node)) visitElement(node, around)
  }

  function visitElement(node: Element, around: Look): void {
    const name = nameOf(node)
    if (Object.hasOwn(actions, name)) actions[name]?.(node)
    else if (SHAPE.test(name)) odf.asides.push({ kind: 'shape', shape: node })
    else visitText(node, { ...around, ...odf.looks(FAMILIES[name] ?? '', attribute(node, 'style-name')) })
  }

  function visitText(node: Element, look: ReturnType<Looks>): void {
    if (look.isHidden) return
    if (Object.hasOwn(CHARACTERS, nameOf(node))) runs.push({ text: CHARACTERS[nameOf(node)] ?? '' })
    for (const inner of node.children) visit(inner, look)
  }

  if (parent) visit(parent, outer)
  return writeRuns(runs).trim()
}

export function isLeftOut(element: Element): boolean {
  // A picture's title, unlike the field that shows the document's.
  if (element.name === 'svg:title' || LEFT_OUT.has(nameOf(element))) return true
  return attribute(element, 'showing-place-holder') === 'true' || element.attribs['text:display'] === 'none'
}

export function paragraphsText(parent: Element, odf: OdfText): string {
  return all(parent, 'p')
    .map((paragraph) => inlineText(paragraph, odf))
    .join('\n')
}

export function commentOf(annotation: Element, odf: OdfText): Comment {
  return { text: paragraphsText(annotation, odf), author: textOf(child(annotation, 'creator')) }
}

/** A control as it is filled in. Its label is part of it, and not of the text around it. */
function controlText(control: Element | undefined): string {
  const now = (name: string, element = control): string | undefined =>
    attribute(element, `current-${name}`) ?? attribute(element, name)
  const [kind, label] = [control && nameOf(control), attribute(control, 'label') ?? '']
  if (kind === 'checkbox') return `${tickBox(now('state') === 'checked')}${label} `
  if (kind === 'radio') return `${tickBox(now('selected') === 'true')}${label} `
  const chosen = children(control, 'option').filter((option) => now('selected', option) === 'true')
  const value = kind === 'password' ? '' : (now('value') ?? label)
  return ` ${chosen.map((option) => attribute(option, 'label')).join(', ') || value} `
}

/** A tick box or a list that was made in Word. */
function fieldText(field: Element): string {
  const values = (name: string): (string | undefined)[] =>
    children(field, 'param')
      .filter((param) => attribute(param, 'name') === name)
      .map((param) => attribute(param, 'value'))
  if (attribute(field, 'type')?.endsWith('FORMCHECKBOX')) return tickBox(values('Checkbox_Checked').includes('true'))
  return values('Dropdown_ListEntry')[Number(values('Dropdown_Selected')[0] ?? 0)] ?? ''
}

export function controlsIn(body: Element): OdfText['controls'] {
  const controls = all(body, 'forms').flatMap((forms) => DomUtils.findAll(() => true, forms.children))
  return new Map(controls.map((control) => [attribute(control, 'id'), control]))
}
