import { Dexie, type ObservabilitySet } from 'dexie'
import { coalesce } from '#shared/coalesce.ts'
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

/** Gives the same result, which callers must not change, until the table changes. */
export function untilChanged<Result>(
  db: Database,
  table: TableName,
  read: () => Promise<Result>,
): () => Promise<Result> {
  let kept: Promise<Result> | undefined
  const forget = (): void => {
    kept = undefined
  }
  db.on(
    'close',
    watchTables(db, (tables) => tables.includes(table) && forget()),
  )
  return () => {
    if (!kept) {
      kept = read()
      kept.catch(forget)
    }
    return kept
  }
}

/** Tells when rows have been deleted from any of these tables, in this tab or another, until the database closes. */
export function watchDeletions(db: Database, tables: TableName[], listener: () => void): void {
  for (const table of tables) {
    let before: unknown[] = []
    const look = coalesce(async () => {
      const keys: unknown[] = await db
        .table(table)
        .toCollection()
        .primaryKeys()
        .catch(() => [])
      const left = new Set(keys)
      if (before.some((key) => !left.has(key))) listener()
      before = keys
    })
    db.on(
      'close',
      watchTables(db, (changed) => changed.includes(table) && look()),
    )
    void look()
  }
}
