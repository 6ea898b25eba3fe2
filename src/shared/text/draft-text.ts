import { escapeMarkdown, unescapeMarkdown } from './markdown.ts'

/** What is left for the user to fill in, in a draft's plain text: "[date]". */
export const BLANK: RegExp = /\[(?!\d+\])[^[\]\n]{1,60}\]/g

const CITATION_MARK = / \[\d+\]/g
const LIST_MARK = /^\s*(?:[-*•]|\d{1,2}[.)]) /

/** A draft as it is edited, copied and sent: without citation marks or Markdown. */
export function draftAsText(markdown: string): string {
  return unescapeMarkdown(markdown.replace(CITATION_MARK, '').replace(/ +\n/g, '\n'))
}

/** Keeps a draft's lines and lists, and shows the rest as it was written. `show` makes Markdown of what a line says. */
export function draftAsMarkdown(text: string, show: (line: string) => string = escapeMarkdown): string {
  const lines = text.split(/\r?\n/).map((line) => {
    const [mark = ''] = LIST_MARK.exec(line) ?? []
    return mark.trimStart().replace(/[*•]/, '-') + show(line.slice(mark.length).trim())
  })
  return lines
    .join('\n')
    .trim()
    .replace(/(?<=\S)\n(?=\S)/g, '  \n')
}

export function blanksIn(text: string): string[] {
  return text.match(BLANK) ?? []
}
