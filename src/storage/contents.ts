import type { Database } from './database.ts'

/** Enough of a database for its owner to know it by. */
export interface Contents {
  counts: Record<'documents' | 'chats' | 'messages' | 'memories' | 'personas', number>
  latestChat?: { title: string; at: number }
}

export async function contentsOf(db: Database): Promise<Contents> {
  const [documents = 0, chats = 0, messages = 0, memories = 0, personas = 0] = await Promise.all(
    [db.documents, db.chats, db.messages, db.memories, db.personas].map((table) => table.count()),
  )
  const chat = await db.chats.orderBy('updatedAt').last()
  return {
    counts: { documents, chats, messages, memories, personas },
    latestChat: chat && { title: chat.title, at: chat.updatedAt },
  }
}
