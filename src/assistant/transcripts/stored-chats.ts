import { type Collection, Dexie } from 'dexie'
import type { Memory } from '#memory/memory.ts'
import { moveNotesOfChat } from '#memory/move-chat.ts'
import type { Database } from '#storage/database.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { type ChatStore, chatNotFound, type NewMessage, type NewTrace } from './chat-store.ts'

const idsOfOtherReplies = ({ otherReplies = [] }: MessageRow): string[] => otherReplies.map(({ id }) => id)

export function storedChats(db: Database, memory: Pick<Memory, 'unlearn'>): ChatStore {
  const atomically = <Result>(work: () => Promise<Result>): Promise<Result> => db.transaction('rw', db.tables, work)

  function messagesFrom(chatId: string, position: number): Collection<MessageRow, string> {
    return db.messages.where('[chatId+position]').between([chatId, position], [chatId, Dexie.maxKey])
  }

  async function markChanged(chatId: string, at: number): Promise<void> {
    const chat = await db.chats.get(chatId)
    if (!chat) throw chatNotFound(chatId)
    await db.chats.put({ ...chat, revision: chat.revision + 1, updatedAt: Math.max(chat.updatedAt, at) })
  }

  function append(chatId: string, message: NewMessage, trace?: NewTrace): Promise<MessageRow> {
    return db.transaction('rw', [db.chats, db.messages, db.traces], async () => {
      await markChanged(chatId, message.at)
      const last = await messagesFrom(chatId, 0).last()
      const row = { ...message, chatId, position: last ? last.position + 1 : 0 }
      await db.messages.add(row)
      if (trace) await db.traces.add({ ...trace, chatId, messageId: row.id })
      return row
    })
  }

  return {
    append,
    add: (chat, greeting) =>
      db.transaction('rw', [db.chats, db.messages, db.traces], async () => {
        await db.chats.add(chat)
        if (greeting) await append(chat.id, greeting)
      }),
    get: (id) => db.chats.get(id),
    all: () => db.chats.toArray(),
    update: (id, change) =>
      db.transaction('rw', [db.chats, db.memories], async () => {
        if ((await db.chats.update(id, change)) === 0) throw chatNotFound(id)
        if ('projectId' in change) await moveNotesOfChat(db, id, change.projectId)
      }),
    remove: (id, forget) =>
      atomically(async () => {
        if (forget) await memory.unlearn(await messagesFrom(id, 0).primaryKeys())
        await messagesFrom(id, 0).delete()
        await db.traces.where({ chatId: id }).delete()
        await db.chats.delete(id)
      }),
    messages: async (chatId, latest) => {
      const all = messagesFrom(chatId, 0)
      return latest === undefined ? all.toArray() : (await all.reverse().limit(latest).toArray()).reverse()
    },
    rewindTo: (message) =>
      atomically(async () => {
        await markChanged(message.chatId, message.at)
        const later = await messagesFrom(message.chatId, message.position + 1).primaryKeys()
        const edited = (await db.messages.get(message.id))?.text !== message.text
        await memory.unlearn(edited ? [message.id, ...later] : later)
        const asides = await messagesFrom(message.chatId, message.position).toArray()
        const untraced = [...later, ...asides.flatMap(idsOfOtherReplies)]
        await db.messages.bulkDelete(later)
        await db.traces.bulkDelete(untraced.filter((id) => !idsOfOtherReplies(message).includes(id)))
        await db.messages.put(message)
      }),
    revise: (message) =>
      atomically(async () => {
        await markChanged(message.chatId, message.at)
        await db.messages.put(message)
      }),
    putReply: (question, reply) =>
      atomically(async () => {
        await markChanged(question.chatId, question.at)
        await db.messages.where({ chatId: reply.chatId, position: reply.position }).delete()
        await db.messages.bulkPut([question, reply])
      }),
    trace: (_chatId, messageId) => db.traces.get(messageId),
  }
}
