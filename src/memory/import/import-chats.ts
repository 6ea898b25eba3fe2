import type { Database } from '#storage/database.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import { type MemorySettings, memorySettings } from '../settings.ts'
import { type Conversation, readConversation } from './conversation.ts'
import { exportItems, notAnExport } from './export-file.ts'

/** What was new. */
export interface ImportReport {
  chats: number
  messages: number
  /** The titles of the conversations that could not be read. */
  skipped: string[]
  /** How many messages of the other conversations could not be read, if any. */
  skippedMessages?: number
}

type Tally = ImportReport & { characters: number }

interface ImportOptions {
  now: number
  signal: AbortSignal
  onProgress(fraction: number): void
}

/** Each piece of the file is one transaction, and what is there already is passed over, so it can be run again. */
export async function importChats(
  db: Database,
  file: File,
  { now, signal, onProgress }: ImportOptions,
): Promise<Tally> {
  const report: Tally = { characters: 0, chats: 0, messages: 0, skipped: [] }
  const settings = await memorySettings.read(db)
  let readable = 0
  let first: unknown
  for await (const { items, expected, fraction } of exportItems(file)) {
    signal.throwIfAborted()
    first ??= items[0]
    const conversations = items.flatMap((item) => {
      const conversation = readConversation(item, now)
      if (!conversation && expected) report.skipped.push(titleOf(item))
      if (conversation?.unread) report.skippedMessages = (report.skippedMessages ?? 0) + conversation.unread
      return conversation ?? []
    })
    readable += conversations.length
    if (conversations.length > 0)
      await db.transaction('rw', [db.chats, db.messages], () => saveAll(db, conversations, settings, report))
    onProgress(fraction)
  }
  if (readable === 0) throw notAnExport(file, first)
  return report
}

function titleOf(item: unknown): string {
  const { title, name } = Object(item)
  return [title, name].find((text) => typeof text === 'string') ?? 'A conversation with no title'
}

async function saveAll(
  db: Database,
  conversations: Conversation[],
  settings: MemorySettings,
  report: Tally,
): Promise<void> {
  for (const { id, title, messages } of conversations) {
    const known = await db.chats.get(id)
    const stored = known ? await db.messages.where({ chatId: id }).sortBy('position') : []
    const taken = new Set(stored.map((message) => message.id))
    const added = messages
      .filter((message) => taken.size < taken.add(message.id).size)
      .map((message, index): MessageRow => ({ ...message, chatId: id, position: stored.length + index }))
    const [first, last] = [added[0], added.at(-1)]
    if (!first || !last) continue
    const chat: ChatRow = {
      id,
      title,
      createdAt: first.at,
      ...known,
      updatedAt: Math.max(last.at, known?.updatedAt ?? 0),
      revision: (known?.revision ?? 0) + 1,
      unreadFrom: known?.unreadFrom ?? (settings.paused ? undefined : first.position),
    }
    await db.chats.put(chat)
    await db.messages.bulkAdd(added)
    report.chats += Number(!known)
    report.messages += added.length
    report.characters += added.reduce((sum, { text }) => sum + text.length, 0)
  }
}
