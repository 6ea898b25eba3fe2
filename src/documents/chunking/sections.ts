import type { Block } from '#shared/document-content.ts'
import { type Piece, pieceOf } from './pieces.ts'

/** Blocks under one heading and on one page, slide or sheet. No passage reaches beyond its section. */
export interface Section {
  /** Outermost first. */
  headings: string[]
  pieces: Piece[]
}

interface OpenHeading {
  piece: Piece
  level: number
  hasContent: boolean
}

/** Anything longer is a paragraph in large type, and would drown the passages that were indexed with it. */
const LONGEST_HEADING = 300
/** In seconds. A quote is cited by the time at which it starts, so it must not reach across a long silence. */
const LONGEST_WAIT = 60

function isMuchLater({ time = 0 }: Block, previous: Block | undefined): boolean {
  return time - (previous?.time ?? time) > LONGEST_WAIT
}

export function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = []
  const open: OpenHeading[] = []
  let current: Section | undefined
  let previous: Block | undefined

  function startSection(pieces: Piece[]): Section {
    for (const heading of open) heading.hasContent = true
    const section = { headings: open.map((heading) => heading.piece.block.text), pieces }
    sections.push(section)
    return section
  }

  /** A heading with nothing under it, such as a title slide, is a passage itself: it would be lost otherwise. */
  function closeHeadings(level: number): void {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      open.pop()
      if (!last.hasContent) startSection([last.piece])
    }
    current = undefined
  }

  for (const [index, block] of blocks.entries()) {
    if (block.furniture || !block.text.trim()) continue
    if (block.slide !== previous?.slide || block.sheet !== previous?.sheet) closeHeadings(0)
    if (block.page !== previous?.page || isMuchLater(block, previous)) current = undefined
    previous = block

    const piece = pieceOf(block, index)
    if (block.kind === 'heading' && block.text.length <= LONGEST_HEADING) {
      const level = block.level ?? 1
      closeHeadings(level)
      open.push({ piece, level, hasContent: false })
    } else {
      current ??= startSection([])
      current.pieces.push(piece)
    }
  }
  closeHeadings(0)
  return sections
}
