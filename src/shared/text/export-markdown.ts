import type { Citation } from '../answer.ts'
import { describePlace } from '../place.ts'
import { escapeMarkdown } from './markdown.ts'

/** An image in a model's answer would be fetched by whatever opens the exported file. */
export function withoutFetches(markdown: string): string {
  return markdown.replace(/(?<!\\)!\[/g, '\\![').replace(/(?<!\\)<(?=img|iframe|script|video|link)/gi, '\\<')
}

export function sourceLine(citation: Citation, at: number): string {
  return `[${at + 1}] ${escapeMarkdown(describePlace(citation))}`
}

/** A note of the notebook with its sources and their words, so that it stands alone. */
export function noteAsMarkdown({
  title,
  markdown,
  citations,
}: {
  title: string
  markdown: string
  citations: Citation[]
}): string {
  const sources = citations.map((one, at) => `${sourceLine(one, at)}\n\n${blockQuote(one.quote)}`)
  const parts = [
    `# ${escapeMarkdown(title)}`,
    withoutFetches(markdown.trim()),
    sources.length > 0 && '## Sources',
    ...sources,
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

export function blockQuote(text: string): string {
  return `> ${escapeMarkdown(text).replaceAll('\n', '  \n> ')}`
}
