import type { AnswerTable } from '#shared/answer.ts'
import { describePlace } from '#shared/place.ts'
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

/** An answer with its table and its sources, as it is copied and exported. */
export function answerAsMarkdown({ text, answer }: Pick<MessageRow, 'text' | 'answer'>): string {
  const sources =
    answer?.citations.map((citation, at) => `[${at + 1}] ${escapeMarkdown(describePlace(citation))}`) ?? []
  // An image in a model's answer would be fetched by whatever opens the file.
  return [
    text.replace(/(?<!\\)!\[/g, '\\![').replace(/(?<!\\)<(?=img|iframe|script|video|link)/gi, '\\<'),
    answer?.table && tableAsMarkdown(answer.table),
    sources.join('  \n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function chatAsMarkdown({ title }: Pick<ChatRow, 'title'>, messages: MessageRow[]): string {
  const turns = messages.map((message) =>
    message.role === 'user' ? `## You\n\n${escapeMarkdown(message.text)}` : `## Alcove\n\n${answerAsMarkdown(message)}`,
  )
  return `${[`# ${escapeMarkdown(title)}`, ...turns].join('\n\n')}\n`
}
