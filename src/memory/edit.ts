import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { validate } from '#shared/validate.ts'
import type { Database } from '#storage/database.ts'

export interface MemoryChange {
  text?: string
  pinned?: boolean
  /** False retires it, or marks a to-do as done. True approves it, or brings it back. */
  current?: boolean
}

const textSchema = z.string().trim().min(1, 'A memory cannot be empty. Delete it instead.').max(2000)

export function editMemory(
  db: Database,
  id: string,
  { text, pinned, current }: MemoryChange,
  at: number,
): Promise<void> {
  return db.transaction('rw', db.memories, async () => {
    const memory = await db.memories.get(id)
    if (!memory) throw new AlcoveError('not-found', 'That memory no longer exists.')
    if (text !== undefined && text !== memory.text) {
      memory.edits.push({ text: memory.text, at })
      Object.assign(memory, { text: validate(textSchema, text), proposal: undefined })
    }
    if (pinned !== undefined) memory.pinned = pinned
    if (current !== undefined) Object.assign(memory, { pending: false, ended: current ? undefined : { at } })
    await db.memories.put(memory)
  })
}
