import type { Element, ParentNode } from 'domhandler'
import type { Block, Position } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { fileError } from '../failures.ts'
import { addTable } from '../grid/add-table.ts'
import { commentText, noteText, speakerNotes } from '../marks/notes.ts'
import { openDocument, type Package, resolvePath } from '../package.ts'
import type { ReadContext, Source } from '../types.ts'
import { numberLabels } from './odf-numbering.ts'
import { looksIn } from './odf-styles.ts'
import { sheetRows, tableRows } from './odf-table.ts'
import { commentOf, controlsIn, inlineText, isLeftOut, type OdfText, paragraphsText } from './odf-text.ts'
import { all, attribute, child, children, first, nameOf, textOf, xmlOf } from './xml.ts'

interface Place extends Position, Pick<Block, 'kind' | 'level'> {}

interface Reading extends OdfText {
  content: ContentBuilder
  labels: Map<Element, string>
}

/** Text, spreadsheets and presentations share one vocabulary. */
export async function readOdf(source: Source, { content }: ReadContext): Promise<void> {
  const files = await openDocument(source)
  if (first(await xmlOf(files, 'META-INF/manifest.xml'), 'encryption-data')) {
    throw fileError('locked-file', source.name, 'is encrypted with a password. Save a copy without one, and add that.')
  }
  const root = await xmlOf(files, 'content.xml')
  const body = child(first(root, 'body'))
  if (!body) throw new Error('The content is missing.')
  content.describe({ title: textOf(first(await xmlOf(files, 'meta.xml'), 'title')) })
  if (first(body, 'changed-region')) content.warn('It has tracked changes. It is read as if they were accepted.')
  const parts = [root, await xmlOf(files, 'styles.xml')]
  const reading: Reading = {
    content,
    labels: numberLabels(body, parts),
    looks: looksIn(parts),
    equations: await equationsIn(body, files),
    controls: controlsIn(body),
    asides: [],
  }
  if (nameOf(body) === 'spreadsheet') addSheets(children(body, 'table'), reading)
  else if (nameOf(body) === 'presentation')
    children(body, 'page').forEach(
      (page, index) => void addBlocks(page, { kind: 'paragraph', slide: index + 1 }, reading),
    )
  else addBlocks(body, { kind: 'paragraph' }, reading)
}

async function equationsIn(body: Element, files: Package): Promise<OdfText['equations']> {
  const equations: OdfText['equations'] = new Map()
  for (const address of new Set(all(body, 'object').flatMap((object) => attribute(object, 'href') ?? []))) {
    const math = child(await xmlOf(files, resolvePath('', `${address.replace(/^\W+|\/$/g, '')}/content.xml`)), 'math')
    if (math) equations.set(address, math)
  }
  return equations
}

function addSheets(tables: Element[], reading: Reading): void {
  const { content } = reading
  for (const table of tables) {
    const sheet = attribute(table, 'name') ?? ''
    const { rows, comments } = sheetRows(table, sheet, reading, content)
    if (tables.length > 1 && rows.some(({ cells }) => cells.length > 0))
      content.add({ kind: 'heading', level: 1, sheet, text: sheet })
    addTable({ rows, name: sheet, isData: true }, content)
    for (const comment of comments) content.add({ ...comment, sheet })
    addAsides({ sheet }, reading)
    addBlocks(child(table, 'shapes'), { kind: 'paragraph', sheet }, reading)
  }
}

function addBlocks(parent: ParentNode | undefined, place: Place, reading: Reading): void {
  const { kind: _, level: __, ...position } = place
  for (const element of children(parent).filter((inner) => !isLeftOut(inner))) {
    const name = nameOf(element)
    if (/^(?:p|h|object|control)$/.test(name)) reading.content.add(blockOf(element, place, reading))
    else if (name === 'table')
      addTable({ rows: tableRows(element, position, reading, reading.content) }, reading.content)
    else if (name === 'annotation') reading.asides.push({ kind: 'comment', comment: commentOf(element, reading) })
    else if (name === 'notes') reading.content.add({ ...place, text: speakerNotes(paragraphsText(element, reading)) })
    else addBlocks(element, placeInside(element, place), reading)
    addAsides(position, reading)
  }
}

function blockOf(element: Element, place: Place, reading: Reading): Block {
  const own = inlineText(element, reading)
  const text = own && `${reading.labels.get(element) ?? ''} ${own}`
  if (nameOf(element) !== 'h') return { ...place, text }
  return { ...place, kind: 'heading', level: Number(attribute(element, 'outline-level')) || 1, text }
}

function addAsides(position: Position, reading: Reading): void {
  const place: Place = { ...position, kind: 'paragraph' }
  for (const aside of reading.asides.splice(0)) {
    if (aside.kind === 'shape') addBlocks(aside.shape, place, reading)
    else if (aside.kind === 'comment') reading.content.add({ ...place, text: commentText(aside.comment) })
    else reading.content.add({ ...place, text: noteText(aside.name, inlineText(aside.body, reading)) })
  }
}

function placeInside(element: Element, outer: Place): Place {
  if (attribute(element, 'class') === 'title') return { ...outer, kind: 'heading', level: 1 }
  return nameOf(element) === 'list' ? { ...outer, kind: 'list-item', level: (outer.level ?? 0) + 1 } : outer
}
