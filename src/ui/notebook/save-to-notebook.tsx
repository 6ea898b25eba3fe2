import { NotebookPen } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Citation, FORGOTTEN } from '#shared/answer.ts'
import { blockQuote } from '#shared/text/export-markdown.ts'
import { replaceCitationMarks } from '#shared/text/markdown.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { IconButton } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { answerWithTable } from '../history/chat-markdown.ts'
import { client } from '../state/client.ts'
import { closeSource, navigate } from '../state/navigation.ts'
import { screenScope } from '../state/screen-scope.ts'

interface NewNote {
  /** Default: its first words. */
  title?: string
  /** `[1]` points to the first citation. */
  markdown: string
  citations?: Citation[]
}

const LONGEST_TITLE = 120
const FROM_PRIVATE_CHAT = {
  title: 'Save to your notebook?',
  description: 'This chat is private, but a note is stored like any other, and other chats can answer from it.',
  action: 'Save',
}

/** Into the project that is on screen. */
export async function saveToNotebook({ title, ...note }: NewNote): Promise<void> {
  try {
    const { scope, isPrivate } = await screenScope()
    if (isPrivate && !(await confirm(FROM_PRIVATE_CHAT))) return
    const short = title && title.length <= LONGEST_TITLE ? title.replace(/\s+/g, ' ') : undefined
    const { id } = await client.call('notebook.add', { ...note, title: short, scope })
    toast('Saved as a note in your notebook', { label: 'Open', onClick: () => openNote(id) })
  } catch (error) {
    toastError(error)
  }
}

export function openNote(id: string): void {
  navigate({ screen: 'notebook', id })
  closeSource()
}

export function quoteAsNote(citation: Citation): NewNote {
  return { markdown: `${blockQuote(citation.quote)} [1]`, citations: [citation] }
}

/** Up to the last that has a mark. A sum also lists many of its rows, which would bury the note. */
function citedIn(markdown: string, citations: Citation[]): Citation[] {
  let last = 0
  replaceCitationMarks(markdown, citations.length, (number) => {
    last = Math.max(last, number)
    return ''
  })
  return citations.slice(0, last || undefined)
}

/** Saves an answer with its table, or a draft, under its question. */
export function SaveAnswer({ question, reply }: { question?: MessageRow; reply: MessageRow }): ReactNode {
  if (reply.answer?.basis === 'none' || reply.text === FORGOTTEN) return null
  const title = question?.text === FORGOTTEN ? undefined : question?.text
  function save(): Promise<void> {
    const markdown = answerWithTable(reply)
    return saveToNotebook({ title, markdown, citations: citedIn(markdown, reply.answer?.citations ?? []) })
  }
  return <IconButton icon={NotebookPen} size="small" label="Save to notebook" onClick={save} />
}
