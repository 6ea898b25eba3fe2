import type { AnswerTable } from '#shared/answer.ts'
import { sourceLine, withoutFetches } from '#shared/text/export-markdown.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'

function tableAsMarkdown({ caption, columns, rows }: AnswerTable): string {
  const line = (cells: string[], citation?: number): string =>
    `| ${cells.map((cell) => escapeMarkdown(cell.replace(/\s+/g, ' '))).join(' | ')}${citation === undefined ? '' : ` [${citation + 1}]`} |`
  const rule = `|${' --- |'.repeat(columns.length)}`
  return [
    escapeMarkdown(caption),
    '',
    line(columns),
    rule,
    ...rows.map(({ cells, citation }) => line(cells, citation)),
  ].join('\n')
}

type Said = Pick<MessageRow, 'text' | 'answer'>

export function answerWithTable({ text, answer }: Said): string {
  return answer?.table ? `${text}\n\n${tableAsMarkdown(answer.table)}` : text
}

/** An answer with its table and its sources, as it is copied and exported. */
export function answerAsMarkdown(said: Said): string {
  const sources = said.answer?.citations.map(sourceLine) ?? []
  return [withoutFetches(answerWithTable(said)), sources.join('  \n')].filter(Boolean).join('\n\n')
}

export function chatAsMarkdown({ title }: Pick<ChatRow, 'title'>, messages: MessageRow[]): string {
  const turns = messages.map((message) =>
    message.role === 'user' ? `## You\n\n${escapeMarkdown(message.text)}` : `## Alcove\n\n${answerAsMarkdown(message)}`,
  )
  return `${[`# ${escapeMarkdown(title)}`, ...turns].join('\n\n')}\n`
}
