import { Dexie } from 'dexie'
import { AlcoveError } from '#shared/errors.ts'
import { MIGRATIONS } from './migrations.ts'
import type { AdapterTables } from './tables/adapters.ts'
import type { ArrivalTables } from './tables/arrivals.ts'
import type { ChatTables } from './tables/chats.ts'
import type { DocumentTables } from './tables/documents.ts'
import type { FolderTables } from './tables/folders.ts'
import type { IndexTables } from './tables/indexes.ts'
import type { MemoryTables } from './tables/memories.ts'
import type { NotebookTables } from './tables/notebook.ts'
import type { PersonaTables } from './tables/personas.ts'
import type { SettingTables } from './tables/settings.ts'

type Tables = AdapterTables &
  ArrivalTables &
  ChatTables &
  DocumentTables &
  FolderTables &
  NotebookTables &
  MemoryTables &
  PersonaTables &
  SettingTables &
  IndexTables

export type TableName = keyof Tables
export type Database = Dexie & Tables

export async function openDatabase(name: string): Promise<Database> {
  // Strict durability: a write that was confirmed to the user must survive a power cut.
  const db = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled', autoOpen: false }) as Database
  for (const { version, stores, upgrade } of MIGRATIONS) {
    const step = db.version(version).stores(stores)
    if (upgrade) step.upgrade(upgrade)
  }
  // Dexie would reopen by itself after a newer tab's upgrade, and write old rows into the new schema.
  db.on('versionchange', () => db.close())
  await db.open()
  // Dexie opens a newer database as it finds it. It stores ten times the version that it is given.
  if (db.backendDB().version >= (db.verno + 1) * 10) {
    db.close()
    throw new AlcoveError(
      'outdated-tab',
      'Your data has been updated by a newer Alcove than this tab runs. Reload the page.',
    )
  }
  return db
}
