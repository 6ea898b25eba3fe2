import type { Block } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import { withoutExtension } from '#shared/text/file-name.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

const LEAST_SECTIONS = 3
const LONGEST_TITLE = 100
const HEADING_NUMBER = /^(?:\(?\d+(?:\.\d+)*[.):]?|[A-Z][.)])\s+/

/** A heading as it would be said: without its number, and not in capitals. */
export function subjectOfHeading(heading: string): string {
  const subject = heading.replace(HEADING_NUMBER, '').replace(/[.:]$/, '')
  return /\p{Ll}/u.test(subject) || !subject.includes(' ')
    ? subject
    : subject.charAt(0) + subject.slice(1).toLowerCase()
}

/** The headings of the outermost level that has several. */
function outermost(blocks: Block[]): string[] {
  const levels = groupBy(
    blocks.filter(({ kind, text }) => kind === 'heading' && text.length <= LONGEST_TITLE),
    ({ level = 1 }) => level,
  )
  const [, headings = []] =
    [...levels].sort(([a], [b]) => a - b).find(([, atLevel]) => atLevel.length >= LEAST_SECTIONS) ?? []
  return headings.map(({ text }) => text)
}

export function sectionsIn(blocks: Block[]): string[] {
  return [...new Set(outermost(blocks).map(subjectOfHeading))]
}

/** The first of many like headings names a section and not the file. A first line that is no sentence does name it. */
export function titleOf({ title, opening, name }: DocumentRow, blocks: Block[]): string {
  const [first = ''] = opening.split('\n')
  const own = title ?? (first.length <= LONGEST_TITLE && /[\p{L}\p{N})]$/u.test(first) ? first : undefined)
  return own === undefined || outermost(blocks).includes(own) ? withoutExtension(name) : own
}
