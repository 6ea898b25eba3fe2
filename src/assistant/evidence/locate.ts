import { formatNumber } from '#documents/readers/number-styles.ts'
import type { DocumentSource } from '#documents/types.ts'
import type { NamedPlace } from '#shared/understanding.ts'
import type { DocumentRow, PassageRow } from '#storage/tables/documents.ts'

export interface Located {
  document: DocumentRow
  passages: PassageRow[]
}

/** A numbered part, in the first of the documents that has it. */
export async function locate(
  library: DocumentSource,
  { kind, from, to }: NamedPlace,
  documents: DocumentRow[],
): Promise<Located | undefined> {
  for (const document of documents) {
    const passages = partOf(await library.passages(document.id), kind, from, to)
    if (passages.length > 0) return { document, passages }
  }
  return undefined
}

function partOf(passages: PassageRow[], kind: string, from: string, to: string): PassageRow[] {
  if (kind === 'page' || kind === 'slide') {
    const isAmong = (number: number): boolean => number >= Number(from) && number <= Number(to)
    // A number means what is printed on the page, and only failing that the page's place in the file.
    const printed = kind === 'page' ? passages.filter(({ pageLabel }) => isAmong(Number(pageLabel))) : []
    return printed.length > 0 ? printed : passages.filter(({ [kind]: number = 0 }) => isAmong(number))
  }
  const number = from.replaceAll('.', '\\.')
  const opens = new RegExp(
    `^(?:(?:${kind}|§) ?(?:${number}|${formatNumber(Number(from), 'upperRoman')})|${number})(?![\\p{L}\\d,])`,
    'iu',
  )
  const under = passages.filter(({ headings }) => headings.some((heading) => opens.test(heading)))
  return under.length > 0 ? under : numberedLines(passages, opens)
}

/** A clause that is no heading runs from its number to the next number that is not one of its own. */
function numberedLines(passages: PassageRow[], opens: RegExp): PassageRow[] {
  const found: PassageRow[] = []
  let inside = false
  for (const passage of passages) {
    if (passage.headings.join() !== found.at(-1)?.headings.join()) inside = false
    const lines = passage.text.split('\n').filter((line) => {
      if (/^(?:(?:clause|section|article|§) ?\d|\d+(?:\.\d+)*[.)] |\d+(?:\.\d+)+ )/i.test(line))
        inside = opens.test(line)
      return inside
    })
    if (lines.length > 0) found.push({ ...passage, text: lines.join('\n') })
    else if (found.length > 0) break
  }
  return found
}
