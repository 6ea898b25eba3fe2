import { Dexie, type ObservabilitySet } from 'dexie'
import type { Database, TableName } from './database.ts'

/** Tells which tables a committed transaction changed, in this tab or another. Returns a way to stop. */
export function watchTables(db: Database, listener: (tables: TableName[]) => void): () => void {
  const names = db.tables.map((table) => table.name as TableName)
  const onMutated = (parts: ObservabilitySet): void => {
    const keys = Object.keys(parts)
    const changed = names.filter((name) => keys.some((key) => key.startsWith(`idb://${db.name}/${name}/`)))
    if (changed.length > 0) listener(changed)
  }
  Dexie.on('storagemutated', onMutated)
  return () => Dexie.on.storagemutated.unsubscribe(onMutated)
}
