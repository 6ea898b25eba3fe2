import type { Element, ParentNode } from 'domhandler'
import type { Block } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { addTable } from '../grid/add-table.ts'
import type { GridRow } from '../grid/types.ts'
import { commentText, noteText } from '../marks/notes.ts'
import { openDocument } from '../package.ts'
import type { ReadContext, Source } from '../types.ts'
import { chartGrid } from './chart.ts'
import { createNumbering } from './docx-numbering.ts'
import { type Aside, isOn, LEFT_OUT, paragraphText, stylesFrom, type WordText } from './docx-text.ts'
import { diagramLines } from './drawing-text.ts'
import { all, attribute, child, children, first, mainPart, nameOf, textOf, xmlOf } from './xml.ts'

interface Word extends WordText {
  content: ContentBuilder
  /** Footnotes, endnotes and comments, by kind and id, such as "footnote 2". */
  notes: Map<string, Element>
  /** Charts and SmartArt, by their relation's id. */
  drawings: Map<string, ParentNode>
  label(listId: string, level: number): string
}

const DEEPEST_LIST = 8

export async function readDocx(source: Source, { content }: ReadContext): Promise<void> {
  const files = await openDocument(source)
  const { root, title, relations, related } = await mainPart(files)
  const notes = new Map<string, Element>()
  for (const kind of ['footnote', 'endnote', 'comment'])
    for (const note of all(await related(`${kind}s`), kind)) notes.set(`${kind} ${attribute(note, 'id')}`, note)
  const drawings = new Map<string, ParentNode>()
  for (const { id, type, path } of relations)
    if (type === 'chart' || type === 'diagramData') drawings.set(id, await xmlOf(files, path))
  content.describe({ title })
  if (['ins', 'del', 'moveTo'].some((name) => first(root, name))) {
    content.warn(
      'It has tracked changes. It is read as if they were accepted: inserted text is kept, and deleted text is left out.',
    )
  }
  const word: Word = {
    content,
    styles: new Map(all(await related('styles'), 'style').map((style) => [attribute(style, 'styleId'), style])),
    notes,
    drawings,
    label: createNumbering(await related('numbering')),
    asides: [],
    noteCount: 0,
    commented: new Map(),
    open: new Set(),
  }
  addBlocks(first(root, 'body'), word)
  // Some programs give a reply no place of its own in the text.
  const anchored = new Set(all(root, 'commentReference').map((reference) => attribute(reference, 'id')))
  for (const note of notes.values()) {
    const id = attribute(note, 'id') ?? ''
    if (nameOf(note) === 'comment' && !anchored.has(id)) addAside({ kind: 'comment', id }, word)
  }
}

function addBlocks(parent: ParentNode | undefined, word: Word): void {
  for (const element of children(parent).filter((inner) => !LEFT_OUT.has(nameOf(inner)))) {
    if (nameOf(element) === 'p') word.content.add(blockOf(element, word))
    else if (nameOf(element) === 'tbl') addGrid(element, word)
    else addBlocks(element, word)
    // A note may hold a comment or a text box in its turn.
    while (word.asides.length > 0) for (const aside of word.asides.splice(0)) addAside(aside, word)
  }
}

function addAside(aside: Aside, word: Word): void {
  const { content, notes, drawings } = word
  const add = (text: string): void => content.add({ kind: 'paragraph', text })
  if (aside.kind === 'box') addBlocks(aside.box, word)
  else if (aside.kind === 'art') add(aside.text)
  else if (aside.kind === 'drawing') {
    const drawing = drawings.get(aside.id)
    drawings.delete(aside.id)
    if (drawing && first(drawing, 'chart')) addTable(chartGrid(drawing, {}), content)
    else for (const line of diagramLines(drawing)) content.add(line)
  } else {
    const key = `${aside.kind} ${aside.id}`
    const note = notes.get(key)
    // Read once only, since a note may point to itself.
    if (!note || !notes.delete(key)) return
    const text = within(note, 'p')
      .map((paragraph) => paragraphText(paragraph, word))
      .join('\n')
    if (aside.kind !== 'comment') add(noteText(aside.number, text))
    else add(commentText({ text, author: attribute(note, 'author'), about: word.commented.get(aside.id) }))
  }
}

function blockOf(paragraph: Element, word: Word): Block {
  const styles = stylesFrom(child(paragraph, 'pPr', 'pStyle'), word)
  const property = (...path: string[]): string | undefined =>
    [paragraph, ...styles]
      .map((owner) => attribute(child(owner, 'pPr', ...path), 'val'))
      .find((value) => value !== undefined)
  const listId = property('numPr', 'numId') ?? '0'
  const depth = Math.min(Number(property('numPr', 'ilvl')) || 0, DEEPEST_LIST)
  const body = paragraphText(paragraph, word).trim()
  const text = listId !== '0' && body ? `${word.label(listId, depth)} ${body}` : body
  const styleName = attribute(child(styles[0], 'name'), 'val') ?? ''
  const outline = Number(/^heading (\d)$/i.exec(styleName)?.[1] ?? Number(property('outlineLvl') ?? 9) + 1)
  if (outline <= 9 || /^title$/i.test(styleName))
    return { kind: 'heading', level: outline <= 9 ? outline + 1 : 1, text }
  if (/^toc \d$/i.test(styleName)) return { kind: 'paragraph', text, furniture: true }
  return listId === '0' ? { kind: 'paragraph', text } : { kind: 'list-item', level: depth + 1, text }
}

/** The elements of this name, also inside content controls, but not inside one another. */
function within(parent: Element, name: string): Element[] {
  return children(parent).flatMap((element) =>
    nameOf(element) === name ? [element] : LEFT_OUT.has(nameOf(element)) ? [] : within(element, name),
  )
}

function addGrid(table: Element, word: Word): void {
  const kept = within(table, 'tr').filter((row) => !child(row, 'trPr', 'del'))
  const cells = kept.map((row) => within(row, 'tc'))
  if (cells.every((row) => row.length < 2)) {
    for (const cell of cells.flat()) addBlocks(cell, word)
    return
  }
  const rows: GridRow[] = []
  for (const [index, row] of kept.entries()) {
    const texts: string[] = []
    for (const cell of cells[index] ?? []) {
      const merge = child(cell, 'tcPr', 'vMerge')
      const above = merge && attribute(merge, 'val') !== 'restart' ? rows.at(-1)?.cells[texts.length] : undefined
      const text =
        above ??
        within(cell, 'p')
          .map((paragraph) => blockOf(paragraph, word).text)
          .join(' ')
      texts.push(
        ...Array.from(
          { length: Math.min(Number(attribute(child(cell, 'tcPr', 'gridSpan'), 'val')) || 1, 63) },
          () => text,
        ),
      )
    }
    const isBold = all(row, 'r')
      .filter((run) => textOf(run).trim())
      .every((run) => isOn(child(run, 'rPr', 'b')))
    rows.push({ cells: texts, isHeader: isOn(child(row, 'trPr', 'tblHeader')) || (index === 0 && isBold) })
  }
  addTable({ rows }, word.content)
}
