import { sentenceSpans } from '#language/sentences.ts'
import type { Answer, Citation } from '#shared/answer.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { Quote } from '../evidence/types.ts'
import { supportOf } from './check.ts'

export type CitedText = Pick<Answer, 'text' | 'citations' | 'unsupported'>

export function citationOf({ context: _, answering: __, ...citation }: Quote): Citation {
  return citation
}

function marked({ quote, answering = '' }: Quote): string {
  const [text, bold] = [escapeMarkdown(quote), escapeMarkdown(answering)]
  // Marks between a stop and a letter, as in Chinese, would show as asterisks.
  const at = bold && bold !== text ? `${text} `.replaceAll('\n', ' ').indexOf(`${bold} `) : -1
  return at < 0 ? text : `${text.slice(0, at)}**${bold}**${text.slice(at + bold.length)}`
}

/** The documents' own words, each followed by its number. */
export function quotedText(quotes: Quote[]): CitedText {
  const paragraphs = quotes.map((quote, at) => {
    const [lead = '', ...items] = (at === 0 ? marked(quote) : escapeMarkdown(quote.quote)).split('\n')
    return `${/[:：](?:\*\*)?$/.test(lead) ? [lead, ...items.map((item) => `- ${item}`)].join('\n') : [lead, ...items].join('  \n')} [${at + 1}]`
  })
  return { text: paragraphs.join('\n\n'), citations: quotes.map(citationOf) }
}

/** A quote that is not sure to answer says so. */
export function hedged(quoted: Answer): Answer {
  return { ...quoted, sure: false, text: `This may answer it: ${quoted.text}` }
}

/** A model's own citation marks mean nothing, and would pass for ours. */
export function withoutOwnMarks(written: string): string {
  return written.replace(/\s*\[\d+(?:, ?\d+)*\]/g, '')
}

/** Gives each of the model's sentences the citation of the quote that supports it, and lists those that have none. */
export function checkedText(written: string, quotes: Quote[], question: string): CitedText {
  const source = withoutOwnMarks(written).trim()
  const cited: Quote[] = []
  const unsupported: string[] = []
  let text = ''
  let from = 0
  for (const { text: sentence, end } of sentenceSpans(source)) {
    text += source.slice(from, end)
    from = end
    const claim = sentence.replace(/^(?:[-*+#]+|\d+[.)]) |[*_`]/g, '')
    const quote = supportOf(claim, quotes, question)
    if (quote && !cited.includes(quote)) cited.push(quote)
    if (quote) text += ` [${cited.indexOf(quote) + 1}]`
    else if (/[\p{L}\p{N}]/u.test(claim) && !claim.endsWith(':')) unsupported.push(claim)
  }
  return { text, citations: cited.map(citationOf), unsupported: unsupported.length > 0 ? unsupported : undefined }
}
