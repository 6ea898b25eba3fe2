import type { Table } from 'dexie'
import type { Answer, Trace } from '#shared/answer.ts'
import type { ErrorRecord } from '#shared/errors.ts'

/** `auto` lets the evidence decide; `documents` never answers from the model alone; `none` never searches. */
export type DocumentMode = 'auto' | 'documents' | 'none'

export interface ChatRow {
  id: string
  title: string
  createdAt: number
  updatedAt: number
  /** Raised with every change to its messages, so that an index of them knows when it is stale. */
  revision: number
  projectId?: string
  personaId?: string
  documentMode?: DocumentMode
  /** The documents that it searches. Left out: its project's, and those of no project. */
  documentIds?: string[]
  /** While it is in no project, it searches the documents of every project too. */
  everyProject?: boolean
  /** It stays at the top of the list. */
  pinned?: boolean
  /** After an import: the position from which its messages have yet to be read for notes. */
  unreadFrom?: number
  /** A private chat is held in memory and never stored. */
  private?: boolean
}

interface Message {
  id: string
  chatId: string
  /** Its place in the chat, from 0. Times can tie or be backdated, so they do not give the order. */
  position: number
  role: 'user' | 'assistant'
  text: string
  at: number
  /** On a user's message: the parts that were pasted rather than typed, and are not the user's own words. */
  pasted?: string[]
  /** It was said while memory was paused, or its notes were taken back. */
  unrecalled?: boolean
  /** On an assistant's message: what it rests on. Imported messages have none. */
  answer?: Omit<Answer, 'text'>
  /** On a reply that has been set aside: its place among the replies to its message. The newest may have none. */
  version?: number
  /** On a user's message that could not be answered. */
  error?: ErrorRecord
}

export interface MessageRow extends Message {
  /** On a user's message that was answered more than once: the replies that are not shown. */
  otherReplies?: Message[]
}

export interface TraceRow extends Trace {
  /** The assistant's message that it explains. */
  messageId: string
  chatId: string
}

export interface ProjectRow {
  id: string
  name: string
  createdAt: number
}

/** A chat export that is being imported, kept until it is done so that a closed tab can go on with it. */
export interface ImportRow {
  id: string
  name: string
  blob: Blob
}

export interface ChatTables {
  imports: Table<ImportRow, string>
  chats: Table<ChatRow, string>
  messages: Table<MessageRow, string>
  traces: Table<TraceRow, string>
  projects: Table<ProjectRow, string>
}

export const CHAT_STORES_V1 = {
  chats: 'id, updatedAt, projectId, personaId',
  messages: 'id, [chatId+position], chatId, at',
  traces: 'messageId, chatId',
  projects: 'id',
  imports: 'id',
}
