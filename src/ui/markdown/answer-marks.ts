import type { Root } from 'mdast'
import { findAndReplace } from 'mdast-util-find-and-replace'
import { replaceCitationMarks } from '#shared/text/markdown.ts'

export const CITATION_LINK = '#citation-'

/** Makes links of our citation marks before parsing, since afterwards they look like an escaped "[1]" in a quote. */
export function linkCitations(markdown: string, count: number): string {
  return replaceCitationMarks(
    markdown,
    count,
    (number, space) => `${space && '\u00a0'}[${number}](${CITATION_LINK}${number})`,
  )
}

/** A remark plugin that wraps the given sentences in `<mark>`. */
export function markSentences(sentences: string[]): (tree: Root) => void {
  return (tree) => {
    for (const sentence of sentences) {
      findAndReplace(tree, [
        sentence,
        (value: string) => ({ type: 'emphasis', data: { hName: 'mark' }, children: [{ type: 'text', value }] }),
      ])
    }
  }
}
