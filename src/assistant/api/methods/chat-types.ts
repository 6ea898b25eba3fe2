import type { Answer, Trace } from '#shared/answer.ts'
import type { Scope } from '#shared/scope.ts'
import type { Method } from '#shared/workers/protocol.ts'
import type { ChatRow, MessageRow, ProjectRow } from '#storage/tables/chats.ts'
import type { AskOptions, Draft } from '../../ask-options.ts'

export type ChatOptions = Partial<
  Pick<ChatRow, 'projectId' | 'personaId' | 'documentMode' | 'documentIds' | 'everyProject'>
>

export type { AskOptions, Draft }

/** An answer that was stopped resolves too, with what there was and `stopped` set. */
export type Asking<Input> = Method<Input & AskOptions, Answer & { messageId: string }, Draft>

export interface ChatMethods {
  'chats.create': Method<ChatOptions & { private?: boolean }, ChatRow>
  /** Newest first. With a query: those whose title or messages hold it, each with the line that does. */
  'chats.list': Method<{ scope: Scope; query?: string }, (ChatRow & { excerpt?: string })[]>
  'chats.get': Method<{ id: string }, ChatRow | undefined>
  /** A key set to undefined is cleared. */
  'chats.update': Method<{
    id: string
    change: Omit<ChatOptions, 'personaId'> & Partial<Pick<ChatRow, 'title' | 'pinned'>>
  }>
  /** `forget` also deletes the memories that were learned in it. */
  'chats.remove': Method<{ id: string; forget?: boolean }>
  'chats.messages': Method<{ chatId: string; latest?: number }, MessageRow[]>
  /** The documents that the chat searches, oldest first. */
  'chats.documents': Method<{ chatId: string }, { id: string; name: string }[]>
  'chats.trace': Method<{ chatId: string; messageId: string }, Trace | undefined>
  /** Stores the message first, so that it is kept whatever happens to the answer. */
  'chats.ask': Asking<{ chatId: string; text: string }>
  /** Answers a user's message again, and drops what followed it. Its reply is kept aside, unless there is new `text`. */
  'chats.askAgain': Asking<{ chatId: string; messageId: string; text?: string }>
  /** Shows one of a user's message's `otherReplies` in place of its reply. */
  'chats.showReply': Method<{ chatId: string; messageId: string; replyId: string }>
}

export interface ProjectMethods {
  'projects.list': Method<undefined, ProjectRow[]>
  'projects.create': Method<{ name: string }, ProjectRow>
  'projects.rename': Method<{ id: string; name: string }>
  /** Its chats, documents and memories stay, outside any project. */
  'projects.remove': Method<{ id: string }>
}
