import { splitSentences } from '#language/sentences.ts'
import { withoutClosingMarks } from '#language/words.ts'
import { cleanLine } from '../clean-text.ts'
import { withoutStruck } from './struck.ts'

export interface Comment {
  text: string
  author?: string | undefined
  /** The words or the cell that it is attached to. */
  about?: string | undefined
}

const LONGEST_SUBJECT = 80

export function noteMark(name: number | string): string {
  return ` [note ${name}]`
}

export function noteText(name: number | string, text: string): string {
  return `Note ${name}: ${text.trim()}`
}

export function speakerNotes(text: string): string {
  return text.trim() && `Speaker notes: ${text.trim()}`
}

/** Every sentence is labelled, since any one of them may be quoted alone and would pass for the document's own. */
export function commentText({ text, author = '', about = '' }: Comment): string {
  const [subject = ''] = splitSentences(cleanLine(withoutStruck(about)))
  const short = subject.length > LONGEST_SUBJECT ? subject.slice(0, LONGEST_SUBJECT).replace(/ \S*$/, '') : subject
  const label = cleanLine(author) ? `Comment by ${cleanLine(author)}` : 'Comment'
  const on = withoutClosingMarks(short) && ` on “${short.replace(/[.!?。]$/, '')}${short === subject ? '' : '…'}”`
  return splitSentences(withoutStruck(text))
    .map((sentence, at) => `${label}${at === 0 ? on : ''}: ${sentence}`)
    .join('\n')
}
