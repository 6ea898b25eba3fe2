import type { Element, ParentNode } from 'domhandler'
import type { Block } from '#shared/document-content.ts'
import type { GridRow } from '../grid/types.ts'
import { type Comment, commentText } from '../marks/notes.ts'
import { writeRuns } from '../marks/runs.ts'
import { tickBox } from '../marks/symbols.ts'
import type { Package } from '../package.ts'
import { diagramLines, drawingText, withoutFallbacks } from './drawing-text.ts'
import { richRuns } from './xlsx-text.ts'
import { all, child, first, type Relation, relationsOf, textOf, xmlOf } from './xml.ts'

/** The row counts from 1 and the column from 0, as a sheet's grid has them. */
export interface TickBox {
  row: number
  column: number
  text: string
}

/** The tick boxes and option buttons that float over a sheet, each in the cell under it. */
export function tickBoxesOn(shapes: ParentNode): TickBox[] {
  return all(shapes, 'shape').flatMap((shape) => {
    const control = child(shape, 'ClientData')
    const [column = -1, , top = -1, , , , bottom = top] = textOf(child(control, 'Anchor')).split(',').map(Number)
    if (!/^(?:Checkbox|Radio)$/.test(control?.attribs.ObjectType ?? '') || !(column >= 0 && top >= 0)) return []
    const text = tickBox(textOf(child(control, 'Checked')).trim() === '1') + textOf(child(shape, 'textbox'))
    // A box is often a little taller than its row, and starts in the one above.
    return { row: Math.floor((top + bottom) / 2) + 1, column, text }
  })
}

/** A sheet's comments and text boxes. `partOf` gives the part of a type that the sheet points to. */
export async function sheetAsides(
  partOf: (type: string) => Promise<ParentNode>,
  rows: GridRow[],
  people: Map<string | undefined, string | undefined>,
): Promise<Block[]> {
  const [notes, threads] = [await partOf('comments'), all(await partOf('threadedComment'), 'threadedComment')]
  const authors = all(first(notes, 'authors'), 'author').map(textOf)
  const threaded = new Set(threads.map(({ attribs }) => attribs.ref))
  const byNumber = new Map(rows.map((row) => [row.position?.row, row]))
  const on = ({ attribs: { ref = '' } }: Element, comment: Comment): Block =>
    cellComment(comment, ref, byNumber.get(Number(ref.replace(/\D/g, ''))))
  return [
    ...threads.map((reply) =>
      on(reply, { text: textOf(child(reply, 'text')), author: people.get(reply.attribs.personId) }),
    ),
    // For old readers a thread is repeated as a note, behind an apology.
    ...all(notes, 'comment')
      .filter(({ attribs }) => !threaded.has(attribs.ref))
      .map((note) => {
        const [text, author] = [writeRuns(richRuns(child(note, 'text'))), authors[Number(note.attribs.authorId)]]
        return on(note, { author, text: text.startsWith(`${author}:`) ? text.replace(`${author}:`, '') : text })
      }),
    ...all(withoutFallbacks(await partOf('drawing')), 'sp')
      // A control's label is read with its box.
      .filter((shape) => !first(shape, 'compatExt'))
      .map((shape): Block => ({ kind: 'paragraph', text: drawingText(shape) })),
  ]
}

/** The SmartArt of a sheet with these relations, which hangs from its drawing. */
export async function diagramsOn(files: Package, parts: Relation[]): Promise<Block[]> {
  const drawing = parts.find(({ type }) => type === 'drawing')
  const diagrams = (drawing ? await relationsOf(files, drawing.path) : []).filter(({ type }) => type === 'diagramData')
  return (await Promise.all(diagrams.map(({ path }) => xmlOf(files, path)))).flatMap(diagramLines)
}

/** With the first cell of its row, which says what it is about. */
export function cellComment(comment: Comment, cell: string, row: GridRow | undefined): Block {
  const label = row?.cells.find(Boolean)
  return {
    kind: 'paragraph',
    text: commentText({ ...comment, about: label ? `${label} (${cell})` : cell }),
    ...row?.position,
  }
}
