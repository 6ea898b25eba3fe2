import { hasUnspacedScript } from '#language/words.ts'
import type { Block } from '#shared/document-content.ts'
import { joinLines, startsListItem, withoutBullet } from '../join-lines.ts'
import { runsOf } from '../statistics.ts'
import { extentOf, isRightToLeft } from './lines.ts'
import { roundedSize, type Style } from './style.ts'
import type { Line } from './types.ts'

const SENTENCE_END = /[.!?:。！？：؟]["”’)）]?$/
const LONGEST_HEADING = 150
const DEEPEST_HEADING = 6

/** Joins the lines of one column into headings, paragraphs and list items. */
export function paragraphsOf(lines: Line[], style: Style): Block[] {
  const { left, right } = extentOf(lines)
  const mirrored = isRightToLeft(lines)
  const roomAfter = (line: Line): number => (mirrored ? line.left - left : right - line.right)
  const runs = runsOf(lines, (line, last, run) => isNear(line, last, style) && goesOn(line, last, run, roomAfter(last)))
  const blocks = runs.map((run) => blockOf(run, style))
  const indents = runs.map(([first]) => (mirrored ? 0 : Math.round((first?.left ?? 0) / style.size)))
  return blocks.map((block, index) =>
    block.kind === 'list-item' ? { ...block, level: depthOf(blocks, indents, index) } : block,
  )
}

/** Whether a paragraph was cut by the foot of a column, and goes on in the next. */
export function isCutOff(block: Block, next: Block): boolean {
  const isProse = block.kind !== 'heading' && next.kind === 'paragraph'
  return isProse && !SENTENCE_END.test(block.text) && /^\p{Ll}/u.test(next.text)
}

function isNear(line: Line, last: Line, { leading }: Style): boolean {
  const step = (line.y - last.y) / line.size
  const isLoose = /^\p{Ll}/u.test(line.text) && !SENTENCE_END.test(last.text)
  return Math.abs(line.size / last.size - 1) < 0.1 && step < (isLoose ? 2.6 : Math.max(1.45, leading * 1.18))
}

function goesOn(line: Line, last: Line, run: Line[], room: number): boolean {
  const hasEnded = SENTENCE_END.test(last.text)
  const isShort = room > firstWordWidth(line) + 1.5 * line.size
  if (startsListItem(line.text)) return /^[\d[]/.test(line.text) && !hasEnded && !isShort && !isListed(run)
  if ((/^\p{Ll}/u.test(line.text) && !hasEnded) || /[\p{L}\d][-‐]$/u.test(last.text)) return true
  if (line.cells.length > 1 && last.cells.length > 1) return false
  if (run.length === 1 && line.font !== last.font && room > line.size) return false
  const isCentred = Math.abs(line.left + line.right - last.left - last.right) < 2 && last.left !== line.left
  if (isShort) return isCentred && !hasEnded
  const isIndented = line.left - last.left > 0.8 * line.size && !(run.length === 1 && isListed(run))
  return !(hasEnded && isIndented)
}

function isListed([first]: Line[]): boolean {
  return startsListItem(first?.text ?? '')
}

function firstWordWidth({ text, left, right, size }: Line): number {
  const word = text.split(' ', 1)[0] ?? ''
  return hasUnspacedScript(word) ? 2 * size : ((right - left) * word.length) / text.length
}

function blockOf(lines: Line[], style: Style): Block {
  const texts = lines.map((line) => line.text)
  const text = joinLines(texts, style.vocabulary)
  const level = headingLevel(lines, text, style)
  if (level) return { kind: 'heading', level, text }
  return startsListItem(text) ? { kind: 'list-item', text: withoutBullet(text) } : { kind: 'paragraph', text }
}

/** Text extraction does not tell which fonts are bold, so a short line set in any font of its own counts as a heading. */
function headingLevel(lines: Line[], text: string, { headingSizes, font, size }: Style): number | undefined {
  const [first] = lines
  const isTitleLike = text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(text) && !/[.,;。，；]$/.test(text)
  if (!first || !isTitleLike || lines.length > 3 || withoutBullet(text) !== text) return undefined
  const rank = headingSizes.indexOf(roundedSize(first))
  if (rank >= 0) return Math.min(rank + 1, DEEPEST_HEADING - 1)
  const standsOut = first.font !== font && first.size > size * 0.95 && lines.length === 1 && text.length < 80
  const isName = /^(?:[\d.]+ )?[\p{Lu}\p{Lo}]/u.test(text) && !/[:：=]/.test(text)
  return standsOut && isName ? Math.min(headingSizes.length + 1, DEEPEST_HEADING) : undefined
}

/** One more than the number of smaller indents among the items that lead up to this one. */
function depthOf(blocks: Block[], indents: number[], index: number): number {
  let depth = 1
  let indent = indents[index] ?? 0
  for (let above = index - 1; blocks[above]?.kind === 'list-item'; above--) {
    if ((indents[above] ?? 0) >= indent) continue
    indent = indents[above] ?? 0
    depth++
  }
  return depth
}
