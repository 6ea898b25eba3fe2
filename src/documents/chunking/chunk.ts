import type { Block } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import type { PassageRow } from '#storage/tables/documents.ts'
import { pack } from './pack.ts'
import { type Piece, pieceOf, sentencesOf, textOf, weightOf } from './pieces.ts'
import { sectionsOf } from './sections.ts'
import type { Chunking } from './settings.ts'
import { isProse, thoughtsOf } from './thoughts.ts'

interface Run {
  pieces: Piece[]
  leadIn?: string
}

/** As shares of the passage size: a paragraph that stands alone, and how far short ones are merged. */
const FULL_SHARE = 1 / 4
const MERGED_SHARE = 2 / 3

/** Cuts a document into passages along its headings, paragraphs and sentences. */
export function chunk(documentId: string, blocks: Block[], chunking: Chunking): PassageRow[] {
  const passages: PassageRow[] = []
  for (const { headings, pieces } of sectionsOf(blocks)) {
    const thoughts = mergeShort(thoughtsOf(pieces, chunking.size * FULL_SHARE), chunking.size)
    for (const run of thoughts.flatMap((thought) => runsOf(thought, chunking))) {
      const [first] = run.pieces
      const text = textOf(run.pieces)
      if (!first || !text) continue
      const { page, pageLabel, slide, sheet, time } = first.block
      const row = run.pieces.find((piece) => piece.block.row !== undefined)?.block.row
      const rows = row === undefined ? undefined : byLine(run.pieces, 'row')
      const place = {
        page,
        ...(pageLabel && { pageLabel }),
        slide,
        sheet,
        row,
        rows,
        ...(time !== undefined && { time, times: byLine(run.pieces, 'time') }),
        firstBlock: first.index,
        lastBlock: (run.pieces.at(-1) ?? first).index,
      }
      passages.push({ documentId, index: passages.length, text, headings, leadIn: run.leadIn, ...place })
    }
  }
  return passages
}

function byLine(pieces: Piece[], place: 'row' | 'time'): (number | undefined)[] {
  return [...groupBy(pieces, ({ block }) => block)].flatMap(([block, parts]) =>
    textOf(parts)
      .split('\n')
      .map(() => block[place]),
  )
}

function mergeShort(thoughts: Piece[][], size: number): Piece[][] {
  const merged: { pieces: Piece[]; weight: number }[] = []
  for (const pieces of thoughts) {
    const last = merged.at(-1)
    const weight = weightOf(pieces)
    if (last && Math.min(last.weight, weight) < size * FULL_SHARE && last.weight + weight <= size * MERGED_SHARE) {
      last.pieces.push(...pieces)
      last.weight += weight
    } else merged.push({ pieces, weight })
  }
  return merged.map(({ pieces }) => pieces)
}

function runsOf(thought: Piece[], chunking: Chunking): Run[] {
  if (weightOf(thought) <= chunking.size) return [{ pieces: thought }]
  const [first, second] = thought
  if (!first || !second || !isProse(first.block) || isProse(second.block)) {
    return pack(thought, chunking).map((pieces) => ({ pieces }))
  }

  // A list or table too long for one passage: a long paragraph gives it its last sentence, and every part remembers it.
  const leadIn = first.weight < chunking.size * FULL_SHARE ? first : (sentencesOf(first).at(-1) ?? first)
  const before = leadIn.start > 0 ? pack([pieceOf(first.block, first.index, 0, leadIn.start)], chunking) : []
  const reminder = leadIn.weight < chunking.size * FULL_SHARE ? textOf([leadIn]) : undefined
  const parts = pack([leadIn, ...thought.slice(1)], chunking)
  return [
    ...before.map((pieces) => ({ pieces })),
    ...parts.map((pieces, at) => ({ pieces, leadIn: at > 0 ? reminder : undefined })),
  ]
}
