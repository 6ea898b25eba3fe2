import { AlcoveError } from '#shared/errors.ts'
import type { ChatRow, MessageRow, TraceRow } from '#storage/tables/chats.ts'

export type NewMessage = Omit<MessageRow, 'chatId' | 'position'>
export type NewTrace = Omit<TraceRow, 'chatId' | 'messageId'>

/** Where chats are kept: in the database or, for private ones, in memory alone. */
export interface ChatStore {
  add(chat: ChatRow, greeting?: NewMessage): Promise<void>
  get(id: string): Promise<ChatRow | undefined>
  all(): Promise<ChatRow[]>
  update(id: string, change: Partial<ChatRow>): Promise<void>
  /** `forget` also undoes what was learned from its messages. */
  remove(id: string, forget: boolean): Promise<void>
  /** Oldest first. With `latest`, only that many from the end. */
  messages(chatId: string, latest?: number): Promise<MessageRow[]>
  append(chatId: string, message: NewMessage, trace?: NewTrace): Promise<MessageRow>
  /** Stores a changed message and drops all that follow it. What was learned from words that are gone is undone. */
  rewindTo(message: MessageRow): Promise<void>
  /** Stores a changed answer in its place. */
  revise(message: MessageRow): Promise<void>
  /** Stores a user's message and, in place of any other, the reply that follows it. */
  putReply(question: MessageRow, reply: MessageRow): Promise<void>
  trace(chatId: string, messageId: string): Promise<TraceRow | undefined>
}

export function chatNotFound(id: string): AlcoveError {
  return new AlcoveError('not-found', `There is no chat with the id "${id}". It may have been deleted.`)
}
