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

/** A chat whose chosen documents, or project, have all been removed is as one that chose none. */
async function withoutWhatIsGone(db: Database, chat: ChatRow): Promise<ChatRow> {
  const isOrphan = chat.projectId !== undefined && !(await db.projects.get(chat.projectId))
  const current = isOrphan ? { ...chat, projectId: undefined } : chat
  if (!chat.documentIds?.length) return current
  const left = new Set(await db.documents.where('id').anyOf(chat.documentIds).primaryKeys())
  return { ...current, documentIds: left.size > 0 ? chat.documentIds.filter((id) => left.has(id)) : undefined }
}

/** All of a profile's chats, each sent to the store that holds it. */
export function openChats(
  db: Database,
  memory: Pick<Memory, 'unlearn' | 'clearReaders'>,
  onPrivateChange: () => void,
): Chats {
  const stored = storedChats(db, memory)
  const held = privateChats(onPrivateChange)
  const storeOf = (id: string): ChatStore => (held.has(id) ? held : stored)
  return {
    add: (chat, greeting) => (chat.private ? held : stored).add(chat, greeting),
    all: async (scope) =>
      [...(await held.all()), ...(await stored.all())]
        .filter((chat) => reaches(scope, chat))
        .sort((a, b) => b.updatedAt - a.updatedAt),
    get: async (id) => {
      const chat = await storeOf(id).get(id)
      return chat && withoutWhatIsGone(db, chat)
    },
    update: (id, change) => storeOf(id).update(id, change),
    remove: (id, forget) => storeOf(id).remove(id, forget).then(memory.clearReaders),
    messages: (chatId, latest) => storeOf(chatId).messages(chatId, latest),
    append: (chatId, message, trace) => storeOf(chatId).append(chatId, message, trace),
    rewindTo: (message) => storeOf(message.chatId).rewindTo(message),
    revise: (message) => storeOf(message.chatId).revise(message),
    putReply: (question, reply) => storeOf(question.chatId).putReply(question, reply),
    trace: (chatId, messageId) => storeOf(chatId).trace(chatId, messageId),
  }
}
