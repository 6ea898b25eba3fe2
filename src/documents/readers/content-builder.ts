import type { CalendarEvent } from '#shared/calendar-event.ts'
import type { Block, DocumentContent, DocumentTable } from '#shared/document-content.ts'
import { cleanLine, cleanLines, withoutInvisibles } from './clean-text.ts'
import { LIMITS, tooMuchText } from './limits.ts'
import { STRUCK_WARNING, separateStruck } from './marks/struck.ts'

/** A mailbox may have thousands of attachments that cannot be read. */
const MOST_WARNINGS = 10

/** Collects a document as it is read, so that text is cleaned in one place for every format. */
export interface ContentBuilder {
  /** A block with no text is dropped. */
  add(block: Block): void
  /** Returns the index by which the table's rows point to it. */
  addTable(table: DocumentTable): number
  addEvent(event: CalendarEvent): void
  warn(warning: string): void
  describe(facts: {
    title?: string | undefined
    pageCount?: number
    encoding?: string
    pageLabels?: Map<number, string>
  }): void
  /** For an attachment: its blocks go under this heading, and its own title and pages are not the document's. */
  under(heading: string): ContentBuilder
  finish(format: string): DocumentContent
}

export function createContentBuilder(): ContentBuilder {
  const blocks: Block[] = []
  const tables: DocumentTable[] = []
  const warnings = new Set<string>()
  const facts: Pick<DocumentContent, 'title' | 'pageCount' | 'encoding'> = {}
  const events: CalendarEvent[] = []
  let characters = 0
  let labels: Map<number, string> | undefined
  const builder: ContentBuilder = {
    under(heading: string): ContentBuilder {
      builder.add({ kind: 'heading', level: 1, text: heading })
      const add = ({ page: _, slide: __, sheet: ___, ...block }: Block): void =>
        builder.add({ ...block, level: block.level && block.level + Number(block.kind === 'heading') })
      return { ...builder, add, describe: () => {} }
    },
    add(block: Block): void {
      characters += block.text.length
      if (characters > LIMITS.characters) throw tooMuchText()
      const standing = separateStruck(clean(block))
      if (standing.struck) warnings.add(STRUCK_WARNING)
      if (standing.text) blocks.push({ ...block, ...standing })
      else if (standing.struck) blocks.push({ ...block, ...standing, kind: 'paragraph', furniture: true })
    },
    addTable: (table) => tables.push(table) - 1,
    addEvent: (event) => void events.push(event),
    warn: (warning) =>
      void warnings.add(
        warnings.size < MOST_WARNINGS || warnings.has(warning) ? warning : 'There were more such problems.',
      ),
    describe({ title = '', pageCount, encoding, pageLabels }): void {
      labels ??= pageLabels
      if (cleanLine(title)) facts.title = cleanLine(title)
      if (pageCount) facts.pageCount = pageCount
      if (encoding) facts.encoding = encoding
    },
    finish(format: string): DocumentContent {
      // A table that runs over pages is added whole, ahead of the running headers and footers between its parts.
      const ordered = facts.pageCount ? blocks.toSorted((a, b) => (a.page ?? 0) - (b.page ?? 0)) : blocks
      for (const block of blocks) if (block.page && labels?.has(block.page)) block.pageLabel = labels.get(block.page)
      return {
        format,
        ...facts,
        blocks: ordered,
        tables,
        ...(events.length > 0 && { events }),
        warnings: [...warnings],
      }
    },
  }
  return builder
}

function clean({ kind, text }: Block): string {
  if (kind === 'code')
    return withoutInvisibles(text)
      .replace(/^\s*\n/, '')
      .trimEnd()
  return kind === 'heading' ? cleanLine(text) : cleanLines(text)
}
