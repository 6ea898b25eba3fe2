import type { Block } from '#shared/document-content.ts'
import type { ContentBuilder } from '../content-builder.ts'
import { decodeText, encodingOf } from '../decode-text.ts'
import { addTable } from '../grid/add-table.ts'
import type { GridRow } from '../grid/types.ts'
import { startsListItem, withoutBullet } from '../join-lines.ts'
import { commentText, noteMark, noteText } from '../marks/notes.ts'
import { type Run, writeRuns } from '../marks/runs.ts'
import type { ReadContext, Source } from '../types.ts'
import { equationOf, fieldValue, groupsIn, plainText, wordArtOf } from './groups.ts'
import { type Group, parseRtf, type Token } from './tokens.ts'

/** Groups that hold settings or pictures, or a second copy of a shape for old readers. */
const SKIPPED =
  /^(?:fonttbl|colortbl|stylesheet|info|pict|object|fldinst|header[lrf]?|footer[lrf]?|listtable|listoverridetable|nonshppict|shprslt)$/

export function readRtf({ bytes }: Source, { content }: ReadContext): void {
  // RTF escapes its letters, but scripts write them into it as UTF-8.
  const source =
    encodingOf(bytes) === 'utf-8'
      ? decodeText(bytes, 'utf-8')
      : Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
  const { root, complete } = parseRtf(source)
  if (!complete) content.warn('It seems to be cut short, so its end may be missing.')
  addGroup(root, content)
}

/** The paragraphs of a note or a comment. */
function textOf(group: Group, content: ContentBuilder): string {
  const lines: string[] = []
  addGroup(group, { ...content, add: ({ text }) => void lines.push(text) })
  return lines.join('\n')
}

function addGroup(root: Group, content: ContentBuilder): void {
  const rows: GridRow[] = []
  const cells: string[] = []
  const runs: Run[] = []
  /** Notes, comments and text boxes follow the paragraph or table in which they were met. */
  const asides: (() => void)[] = []
  let paragraph: { inTable?: boolean; level?: number } = {}
  let comment: { author?: string; from?: number; about?: string } = {}
  let noteCount = 0

  const take = (): string => writeRuns(runs.splice(0)).trim()
  const addAside = (text: string): unknown => asides.push(() => content.add({ kind: 'paragraph', text }))
  function endParagraph(): void {
    if (rows.length > 0) addTable({ rows: rows.splice(0) }, content)
    content.add(blockOf(take(), paragraph.level))
    for (const add of asides.splice(0)) add()
  }
  function addShape(shape: Group): void {
    addAside(wordArtOf(shape))
    const boxes = groupsIn(shape, 'shptxt')
    for (const box of boxes.length > 0 ? boxes : groupsIn(shape, 'dptxbxtext'))
      asides.push(() => addGroup(box, content))
  }
  const words: Record<string, (value?: number) => unknown> = {
    pard: () => (paragraph = {}),
    intbl: () => (paragraph.inTable = true),
    outlinelevel: (value = 0) => (paragraph.level = value + 1),
    par: () => (paragraph.inTable ? runs.push({ text: ' ' }) : endParagraph()),
    cell: () => cells.push(take()),
    row: () => rows.push({ cells: cells.splice(0) }),
  }
  const groups: Record<string, (group: Group) => unknown> = {
    footnote(note): void {
      runs.push({ text: noteMark(++noteCount) })
      addAside(noteText(noteCount, textOf(note, content)))
    },
    atrfstart: () => (comment.from = runs.length),
    atrfend: () => (comment.about = writeRuns(runs.slice(comment.from))),
    atnauthor: (author) => (comment.author = plainText(author)),
    annotation(annotation): void {
      addAside(commentText({ ...comment, text: textOf(annotation, content) }))
      comment = {}
    },
    field(field): void {
      const value = fieldValue(field, runs.at(-1)?.text)
      if (value) runs.push({ text: value })
      else field.tokens.forEach(visit)
    },
    mmath: (math) => runs.push({ text: equationOf(math, runs.at(-1)?.text) }),
    shp: addShape,
    shpgrp: addShape,
    do: addShape,
  }

  function visit(token: Token): void {
    if (token.type === 'text') runs.push(token)
    else if (token.type === 'word') Object.hasOwn(words, token.name) && words[token.name]?.(token.value)
    else if (token.name && Object.hasOwn(groups, token.name)) groups[token.name]?.(token)
    else if (!token.isOptional && !SKIPPED.test(token.name ?? '')) token.tokens.forEach(visit)
  }

  root.tokens.forEach(visit)
  endParagraph()
}

function blockOf(text: string, level: number | undefined): Block {
  if (level !== undefined && level <= 9) return { kind: 'heading', level, text }
  return startsListItem(text) ? { kind: 'list-item', level: 1, text: withoutBullet(text) } : { kind: 'paragraph', text }
}
