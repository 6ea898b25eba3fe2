import type { Element, ParentNode } from 'domhandler'
import type { ContentBuilder } from '../content-builder.ts'
import { addTable } from '../grid/add-table.ts'
import { type SpanningCell, spreadCells } from '../grid/spread-cells.ts'
import { commentText, speakerNotes } from '../marks/notes.ts'
import { openDocument } from '../package.ts'
import type { ReadContext, Source } from '../types.ts'
import { chartGrid } from './chart.ts'
import { diagramLines, drawingText, lineOf, withoutFallbacks } from './drawing-text.ts'
import { all, attribute, child, children, first, mainPart, relatedPath, relationsOf, textOf, xmlOf } from './xml.ts'

const FURNITURE = /^(?:sldNum|ftr|hdr|dt|sldImg)$/

interface Slide {
  slide: number
  content: ContentBuilder
  authors: Map<string | undefined, string | undefined>
}

/** What a slide keeps in parts of their own, by the type of their relation. */
const PARTS: Record<string, (part: ParentNode, slide: Slide) => void> = {
  chart: (part, { slide, content }) => addTable(chartGrid(part, { slide }), content),
  diagramData(part, { slide, content }): void {
    for (const line of diagramLines(part)) content.add({ ...line, slide })
  },
  notesSlide(part, { slide, content }): void {
    content.add({ kind: 'paragraph', slide, text: speakerNotes(plainText(withoutFallbacks(part))) })
  },
  comments(part, { slide, content, authors }): void {
    for (const comment of all(part, 'cm').flatMap((opening) => [opening, ...all(opening, 'reply')])) {
      const text = textOf(child(comment, 'text')) || drawingText(child(comment, 'txBody'))
      content.add({
        kind: 'paragraph',
        slide,
        text: commentText({ text, author: authors.get(comment.attribs.authorId) }),
      })
    }
  },
}

export async function readPptx(source: Source, { content, report }: ReadContext): Promise<void> {
  const files = await openDocument(source)
  const { root, relations, title, related } = await mainPart(files)
  const paths = children(first(root, 'sldIdLst')).map((slide) => relatedPath(slide, relations) ?? '')
  const people = [...all(await related('commentAuthors'), 'cmAuthor'), ...all(await related('authors'), 'author')]
  const authors = new Map(people.map(({ attribs }) => [attribs.id, attribs.name]))
  content.describe({ title })
  for (const [index, path] of paths.entries()) {
    const slide = index + 1
    if (!files.has(path)) content.warn(`Slide ${slide} is missing from the file.`)
    addSlide(withoutFallbacks(await xmlOf(files, path)), slide, content)
    for (const { type, path: part } of await relationsOf(files, path)) {
      if (Object.hasOwn(PARTS, type)) PARTS[type]?.(await xmlOf(files, part), { slide, content, authors })
    }
    await report({ stage: 'reading', done: slide, total: paths.length, unit: 'slide' })
  }
}

const roleOf = (shape: Element): string => attribute(first(shape, 'ph'), 'type') ?? ''

function plainText(part: ParentNode): string {
  const furniture = new Set(
    all(part, 'sp')
      .filter((shape) => FURNITURE.test(roleOf(shape)))
      .flatMap((shape) => all(shape, 'p')),
  )
  return all(part, 'p')
    .filter((paragraph) => !furniture.has(paragraph))
    .map(lineOf)
    .join('\n')
    .trim()
}

/** Without the empty cells that stand under a merged one. */
function cellsOf(row: Element): SpanningCell[] {
  return children(row, 'tc')
    .filter(({ attribs: { hMerge = '', vMerge = '' } }) => !/1|true/.test(hMerge + vMerge))
    .map((cell) => ({
      text: plainText(cell),
      columns: Number(cell.attribs.gridSpan),
      rows: Number(cell.attribs.rowSpan),
    }))
}

function addSlide(root: ParentNode, slide: number, content: ContentBuilder): void {
  const shapes = all(root, 'sp').filter((shape) => !FURNITURE.test(roleOf(shape)))
  const titles = shapes.filter((shape) => /^(?:title|ctrTitle)$/.test(roleOf(shape)))
  content.add({ kind: 'heading', level: 1, slide, text: titles.map(plainText).join(' ') })
  for (const shape of shapes.filter((candidate) => !titles.includes(candidate))) {
    const paragraphs = all(shape, 'p')
    for (const paragraph of paragraphs) {
      const level = Number(attribute(child(paragraph, 'pPr'), 'lvl') ?? 0) + 1
      content.add({
        slide,
        text: lineOf(paragraph),
        ...(paragraphs.length > 1 ? { kind: 'list-item', level } : { kind: 'paragraph' }),
      })
    }
  }
  for (const table of all(root, 'tbl')) {
    const hasHeader = attribute(child(table, 'tblPr'), 'firstRow') === '1'
    const rows = spreadCells(children(table, 'tr').map(cellsOf)).map((cells, at) => ({
      cells,
      isHeader: hasHeader && at === 0,
      position: { slide },
    }))
    addTable({ rows }, content)
  }
}
