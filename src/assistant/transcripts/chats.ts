import type { Memory } from '#memory/memory.ts'
import { reaches, type Scope } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import type { ChatStore } from './chat-store.ts'
import { privateChats } from './private-chats.ts'
import { storedChats } from './stored-chats.ts'

export interface Chats extends Omit<ChatStore, 'all'> {
  /** Newest first. */
  all(scope: Scope): Promise<ChatRow[]>
}

/** All of a profile's chats, each sent to the store that holds it. */
export function openChats(db: Database, memory: Pick<Memory, 'unlearn'>, onPrivateChange: () => void): Chats {
  const stored = storedChats(db, memory)
  const held = privateChats(onPrivateChange)
  const storeOf = (id: string): ChatStore => (held.has(id) ? held : stored)
  return {
    add: (chat, greeting) => (chat.private ? held : stored).add(chat, greeting),
    all: async (scope) =>
      [...(await held.all()), ...(await stored.all())]
        .filter((chat) => reaches(scope, chat))
        .sort((a, b) => b.updatedAt - a.updatedAt),
    get: (id) => storeOf(id).get(id),
    update: (id, change) => storeOf(id).update(id, change),
    remove: (id, forget) => storeOf(id).remove(id, forget),
    messages: (chatId, latest) => storeOf(chatId).messages(chatId, latest),
    append: (chatId, message, trace) => storeOf(chatId).append(chatId, message, trace),
    rewindTo: (message) => storeOf(message.chatId).rewindTo(message),
    revise: (message) => storeOf(message.chatId).revise(message),
    trace: (chatId, messageId) => storeOf(chatId).trace(chatId, messageId),
  }
}
