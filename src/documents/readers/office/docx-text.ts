import type { Element } from 'domhandler'
import { fieldText, officeEquation } from '../marks/equations.ts'
import { noteMark } from '../marks/notes.ts'
import { type Look, type Run, writeRuns } from '../marks/runs.ts'
import { tickBox } from '../marks/symbols.ts'
import { drawingText } from './drawing-text.ts'
import { all, attribute, child, children, nameOf, textOf } from './xml.ts'

/** What a paragraph holds or points to, and is no part of its sentence. */
export type Aside =
  | { kind: 'footnote' | 'endnote'; id: string; number: number }
  | { kind: 'comment'; id: string }
  | { kind: 'drawing'; id: string }
  | { kind: 'box'; box: Element }
  | { kind: 'art'; text: string }

export interface WordText {
  styles: Map<string | undefined, Element>
  /** They follow the paragraph or table in which they were met. */
  asides: Aside[]
  noteCount: number
  /** By a comment's id: the words that it is attached to. */
  commented: Map<string, string>
  /** The comments whose words have not ended yet. */
  open: Set<string>
}

/** Deleted text, settings, and the second copy of a drawing that is kept for old readers. */
export const LEFT_OUT = new Set(['del', 'moveFrom', 'Fallback', 'pPr', 'rPr', 'rt', 'sdtPr'])
const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }
export const SHIFTS: Record<string, Look['shift']> = { superscript: 'raised', subscript: 'lowered' }
/** In half points. Less is a typesetter's nudge. */
const LEAST_SHIFT = { ofSmallText: 3, ofAny: 6 }
const SMALL_TEXT = 16
const LONGEST_COMMENTED = 200

export function isOn(flag: Element | undefined): boolean {
  return flag !== undefined && !/^(?:0|false|off)$/.test(attribute(flag, 'val') ?? '')
}

/** The style that `reference` names, and then those that it is based on. */
export function stylesFrom(reference: Element | undefined, { styles }: WordText): Element[] {
  const chain = new Set<Element>()
  let style = reference && styles.get(attribute(reference, 'val'))
  for (; style && !chain.has(style); style = styles.get(attribute(child(style, 'basedOn'), 'val'))) chain.add(style)
  return [...chain]
}

export function paragraphText(paragraph: Element, word: WordText): string {
  const paragraphStyles = stylesFrom(child(paragraph, 'pPr', 'pStyle'), word)
  const runs: Run[] = []
  let code = ''

  function add(text: string, look: Look = {}): void {
    if (text) runs.push({ ...look, text })
    for (const id of word.open) {
      const about = (word.commented.get(id) ?? '') + writeRuns([{ ...look, text }])
      word.commented.set(id, about)
      if (about.length > LONGEST_COMMENTED) word.open.delete(id)
    }
  }
  const before = (): string | undefined => runs.at(-1)?.text.slice(-1)
  const idOf = (element: Element): string => attribute(element, 'id') ?? ''
  const note = (kind: 'footnote' | 'endnote') => (element: Element) => {
    word.asides.push({ kind, id: idOf(element), number: ++word.noteCount })
    add(noteMark(word.noteCount))
  }
  const actions: Record<string, (element: Element, look: Look) => unknown> = {
    t: (element, look) => add(textOf(element), look),
    sym: (element, look) =>
      add(String.fromCharCode(Number.parseInt(attribute(element, 'char') ?? '', 16)), {
        ...look,
        font: attribute(element, 'font'),
      }),
    r(element): void {
      const owners = [element, ...stylesFrom(child(element, 'rPr', 'rStyle'), word), ...paragraphStyles]
      const settings = owners.flatMap((owner) => children(child(owner, 'rPr')))
      const setting = (name: string): Element | undefined => settings.find((other) => nameOf(other) === name)
      if (!isOn(setting('vanish'))) visitAll(element, lookOf(setting))
    },
    // Until it is filled in, a control shows a prompt such as "Choose an item."
    sdt: (element, look) => isOn(child(element, 'sdtPr', 'showingPlcHdr')) || visitAll(element, look),
    ffData: (element, { struck }) => add(fieldValue(element), { struck }),
    instrText: (element) => (code += textOf(element)),
    fldChar(element, look): void {
      add(fieldText(code, before()))
      code = ''
      visitAll(element, look)
    },
    fldSimple(element, look): void {
      const text = fieldText(attribute(element, 'instr') ?? '', before())
      if (text) add(text)
      else visitAll(element, look)
    },
    symEx: (element, look) => add(emojiOf(attribute(element, 'char') ?? ''), look),
    oMath: (element) => add(officeEquation(element, before()), { struck: isAllStruck(element) }),
    oMathPara: (element) =>
      add(
        ` ${children(element, 'oMath')
          .map((line) => officeEquation(line))
          .join('\n')} `,
        { struck: isAllStruck(element) },
      ),
    footnoteReference: note('footnote'),
    endnoteReference: note('endnote'),
    commentRangeStart: (element) => word.open.add(idOf(element)),
    commentRangeEnd: (element) => word.open.delete(idOf(element)),
    commentReference: (element) => word.asides.push({ kind: 'comment', id: idOf(element) }),
    txbxContent: (box) => word.asides.push({ kind: 'box', box }),
    txBody: (element) => word.asides.push({ kind: 'art', text: drawingText(element) }),
    textpath: (element) => word.asides.push({ kind: 'art', text: element.attribs.string ?? '' }),
    relIds: (element) => word.asides.push({ kind: 'drawing', id: attribute(element, 'dm') ?? '' }),
    chart: (element) => word.asides.push({ kind: 'drawing', id: idOf(element) }),
  }

  function visitAll(parent: Element, look: Look): void {
    for (const element of children(parent)) {
      const name = nameOf(element)
      if (Object.hasOwn(actions, name)) actions[name]?.(element, look)
      else if (Object.hasOwn(CHARACTERS, name)) add(CHARACTERS[name] ?? '', look)
      else if (!LEFT_OUT.has(name)) visitAll(element, look)
    }
  }

  visitAll(paragraph, {})
  return writeRuns(runs).trim()
}

function lookOf(setting: (name: string) => Element | undefined): Look {
  const [position = 0, size = 0] = ['position', 'sz'].map((name) => halfPoints(attribute(setting(name), 'val')))
  // A drop cap is lowered too, so only small text is a subscript.
  const isScript = size <= SMALL_TEXT ? Math.abs(position) >= LEAST_SHIFT.ofSmallText : position >= LEAST_SHIFT.ofAny
  const moved = isScript ? (position > 0 ? 'raised' : 'lowered') : undefined
  return {
    struck: isOn(setting('strike')) || isOn(setting('dstrike')),
    shift: SHIFTS[attribute(setting('vertAlign'), 'val') ?? ''] ?? moved,
    font: attribute(setting('rFonts'), 'ascii') ?? attribute(setting('rFonts'), 'hAnsi'),
  }
}

function halfPoints(length = ''): number {
  return Number.parseFloat(length) * (length.endsWith('pt') ? 2 : 1)
}

function emojiOf(code: string): string {
  return /^(?:10|[\da-f])?[\da-f]{4}$/i.test(code) ? String.fromCodePoint(Number.parseInt(code, 16)) : ''
}

function isAllStruck(equation: Element): boolean {
  return all(equation, 'r').every((run) =>
    children(run, 'rPr').some((settings) => isOn(child(settings, 'strike') ?? child(settings, 'dstrike'))),
  )
}

/** A tick box or a list of the older kind of form, whose state is a setting and not text. */
function fieldValue(field: Element): string {
  const [box, list] = [child(field, 'checkBox'), child(field, 'ddList')]
  if (box) return tickBox(isOn(child(box, 'checked') ?? child(box, 'default')))
  const chosen = Number(attribute(child(list, 'result') ?? child(list, 'default'), 'val') ?? 0)
  return attribute(children(list, 'listEntry')[chosen], 'val') ?? ''
}
