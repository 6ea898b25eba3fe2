import type { Database } from '#storage/database.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { sayings } from './rows.ts'
import { withdraw } from './unlearn.ts'

/** A note as it would be had it only been said in the chat, or only elsewhere. Undefined if it was not. */
function asSaid(note: MemoryRow, chatId: string, inChat: boolean): MemoryRow | undefined {
  const [first, ...repeats] = sayings(note).filter((saying) => (saying.chatId === chatId) === inChat)
  if (!first) return undefined
  const isOriginal = (note.chatId === chatId) === inChat
  return isOriginal ? { ...note, repeats } : { ...note, ...first, repeats, edits: [], proposal: undefined }
}

/**
 * Takes what was learned in a chat to the project that the chat has moved to, as if it had been said there. So what
 * was also said in another chat is left behind too, and what it had replaced holds again. Call it inside a transaction.
 */
export async function moveNotesOfChat(db: Database, chatId: string, projectId: string | undefined): Promise<void> {
  const all = await db.memories.toArray()
  const leaving = new Map<string, MemoryRow>()
  const copies: MemoryRow[] = []
  for (const note of all) {
    const [moved, left] = [asSaid(note, chatId, true), asSaid(note, chatId, false)]
    if (!moved || note.projectId === projectId) continue
    if (!left) leaving.set(note.id, moved)
    else copies.push(left, { ...moved, id: crypto.randomUUID(), projectId })
  }
  // A tick on the agenda is said in no chat, and names its item.
  for (const note of all) if (!note.chatId && leaving.has(note.skips?.id ?? '')) leaving.set(note.id, note)
  await db.memories.bulkPut(copies)
  await withdraw(db, [...leaving.keys()])
  await db.memories.bulkPut(Array.from(leaving.values(), (note) => ({ ...note, projectId })))
}
