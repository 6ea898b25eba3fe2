import type { Transaction } from 'dexie'
import { ADAPTER_STORES_V2 } from './tables/adapters.ts'
import { CHAT_STORES_V1, type ChatRow } from './tables/chats.ts'
import { DOCUMENT_STORES_V1, DOCUMENT_STORES_V3 } from './tables/documents.ts'
import { FOLDER_STORES_V3 } from './tables/folders.ts'
import { INDEX_STORES_V1 } from './tables/indexes.ts'
import { MEMORY_STORES_V1 } from './tables/memories.ts'
import { NOTEBOOK_STORES_V3 } from './tables/notebook.ts'
import { PERSONA_STORES_V1 } from './tables/personas.ts'
import { SETTING_STORES_V1 } from './tables/settings.ts'

export interface Migration {
  version: number
  stores: Record<string, string | null>
  upgrade?: (transaction: Transaction) => Promise<void>
}

/** Until version 3, a chat in no project searched the documents of every project. Such chats go on doing so. */
export async function keepReachOfChats(stored: Pick<Transaction, 'table'>): Promise<void> {
  await stored
    .table<ChatRow>('chats')
    .filter(({ projectId }) => projectId === undefined)
    .modify({ everyProject: true })
}

/** Append only: users' databases have been through the released entries, and will not run them again. */
export const MIGRATIONS: readonly Migration[] = [
  {
    version: 1,
    stores: {
      ...CHAT_STORES_V1,
      ...DOCUMENT_STORES_V1,
      ...MEMORY_STORES_V1,
      ...PERSONA_STORES_V1,
      ...SETTING_STORES_V1,
      ...INDEX_STORES_V1,
    },
  },
  { version: 2, stores: ADAPTER_STORES_V2 },
  {
    version: 3,
    stores: { ...DOCUMENT_STORES_V3, ...FOLDER_STORES_V3, ...NOTEBOOK_STORES_V3 },
    upgrade: keepReachOfChats,
  },
]
