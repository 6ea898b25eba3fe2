import type { ChatRow, MessageRow, TraceRow } from '#storage/tables/chats.ts'
import { type ChatStore, chatNotFound, type NewMessage, type NewTrace } from './chat-store.ts'

interface PrivateChat {
  chat: ChatRow
  messages: MessageRow[]
  traces: Map<string, TraceRow>
}

/** Chats that last until the tab closes. This store has no way to the database, so it cannot leak into it. */
export function privateChats(onChange: () => void): ChatStore & { has(id: string): boolean } {
  const held = new Map<string, PrivateChat>()

  function changing(id: string): PrivateChat {
    const found = held.get(id)
    if (!found) throw chatNotFound(id)
    onChange()
    return found
  }

  async function append(chatId: string, message: NewMessage, trace?: NewTrace): Promise<MessageRow> {
    const { chat, messages, traces } = changing(chatId)
    const row = { ...message, chatId, position: messages.length }
    messages.push(row)
    chat.updatedAt = Math.max(chat.updatedAt, row.at)
    if (trace) traces.set(row.id, { ...trace, chatId, messageId: row.id })
    return row
  }

  return {
    append,
    has: (id) => held.has(id),
    add: async (chat, greeting) => {
      held.set(chat.id, { chat, messages: [], traces: new Map() })
      onChange()
      if (greeting) await append(chat.id, greeting)
    },
    get: async (id) => held.get(id)?.chat,
    all: async () => Array.from(held.values(), ({ chat }) => chat),
    update: async (id, change) => {
      Object.assign(changing(id).chat, change)
    },
    remove: async (id) => {
      held.delete(id)
      onChange()
    },
    messages: async (chatId, latest = Number.POSITIVE_INFINITY) => held.get(chatId)?.messages.slice(-latest) ?? [],
    rewindTo: async (message) => {
      const { messages } = changing(message.chatId)
      messages.splice(message.position, messages.length, message)
    },
    revise: async (message) => {
      changing(message.chatId).messages.splice(message.position, 1, message)
    },
    putReply: async (question, reply) => {
      changing(question.chatId).messages.splice(question.position, 2, question, reply)
    },
    trace: async (chatId, messageId) => held.get(chatId)?.traces.get(messageId),
  }
}
