import { Dexie } from 'dexie'
import { type Database, openDatabase } from '../database.ts'
import { newDatabaseName, type Profiles } from '../profiles.ts'
import { encrypt, unwrap } from './envelope.ts'
import { readBackup } from './read.ts'
import { writeBackup } from './write.ts'

interface BackupOptions {
  passphrase?: string
  now: number
  signal?: AbortSignal
}

export async function exportBackup(db: Database, { passphrase, now, signal }: BackupOptions): Promise<Blob> {
  const backup = await writeBackup(db, now, signal)
  return passphrase ? encrypt(backup, passphrase) : backup
}

/** Writes a new database and only then points the active profile at it, so a failure at any moment changes nothing. */
export async function restoreBackup(
  profiles: Profiles,
  file: Blob,
  { passphrase, now, signal }: BackupOptions,
): Promise<void> {
  // First, since decrypting takes long enough for another tab to switch profile.
  const { id } = await profiles.active()
  const stream = await unwrap(file, passphrase)
  const name = newDatabaseName()
  const db = await openDatabase(name)
  try {
    await readBackup(stream, db, signal).finally(() => db.close())
    await profiles.update(id, ({ database, replaced, restoredAt }) => ({
      database: name,
      restoredAt: now,
      replaced: [...replaced, { database, at: now, restoredAt }],
    }))
  } catch (error) {
    await Dexie.delete(name)
    throw error
  }
}
