import type { Database } from '#storage/database.ts'
import { sayings } from './rows.ts'

/** Deletes memories, and makes current again whatever they had replaced. Call it inside a transaction. */
export async function withdraw(db: Database, ids: string[]): Promise<void> {
  for (const id of ids) {
    const memory = await db.memories.get(id)
    await db.memories.filter(({ ended }) => ended?.by === id).modify({ ended: memory?.ended })
    await db.memories.delete(id)
  }
}

/** Undoes what was learned from messages. A memory that was also said elsewhere now rests on that saying. */
export async function unlearn(db: Database, messageIds: string[]): Promise<void> {
  const gone = new Set<string | undefined>(messageIds)
  if (gone.size === 0) return
  const touched = await db.memories
    .filter(({ messageId, repeats }) => gone.has(messageId) || repeats.some((repeat) => gone.has(repeat.messageId)))
    .toArray()
  for (const { id, messageId, repeats } of touched) {
    const left = repeats.filter((repeat) => !gone.has(repeat.messageId))
    const [first, ...rest] = left
    if (!gone.has(messageId)) await db.memories.update(id, { repeats: left })
    else if (first) await db.memories.update(id, { ...first, repeats: rest })
    else await withdraw(db, [id])
  }
}

/** Takes back one note. Its message stays to be read, and is no longer recalled. */
export function undoNote(db: Database, id: string): Promise<void> {
  return db.transaction('rw', [db.memories, db.messages, db.chats], async () => {
    const memory = await db.memories.get(id)
    await withdraw(db, [id])
    for (const { messageId, chatId = '' } of memory ? sayings(memory) : []) {
      if (!messageId || (await db.messages.update(messageId, { unrecalled: true })) === 0) continue
      await db.chats.where({ id: chatId }).modify((chat) => void chat.revision++)
    }
  })
}
