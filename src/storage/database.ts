import { Dexie } from 'dexie'
import { MIGRATIONS } from './migrations.ts'
import type { ChatTables } from './tables/chats.ts'
import type { DocumentTables } from './tables/documents.ts'
import type { IndexTables } from './tables/indexes.ts'
import type { MemoryTables } from './tables/memories.ts'
import type { PersonaTables } from './tables/personas.ts'
import type { SettingTables } from './tables/settings.ts'

type Tables = ChatTables & DocumentTables & MemoryTables & PersonaTables & SettingTables & IndexTables

export type TableName = keyof Tables
export type Database = Dexie & Tables

export async function openDatabase(name: string): Promise<Database> {
  // Strict durability: a write that was confirmed to the user must survive a power cut.
  const db = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Database
  for (const { version, stores, upgrade } of MIGRATIONS) {
    const step = db.version(version).stores(stores)
    if (upgrade) step.upgrade(upgrade)
  }
  await db.open()
  return db
}
