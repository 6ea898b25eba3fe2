import { fileError } from './readers/failures.ts'
import { LIMITS } from './readers/limits.ts'
import type { Destination } from './store.ts'
import type { LibraryOptions } from './types.ts'

export interface Abandoned {
  id: string
  file: File
  destination: Destination
  /** To be called as its reading begins. It rejects if that has been begun too often. */
  noteRestart(): Promise<void>
}

/** Files wait in the database until they are read. The tab that adds one holds a lock on it, so no other reads it too. */
export interface StoredArrivals {
  /** The write has begun when this returns. */
  keepDuring<Result>(id: string, file: File, destination: Destination, work: () => Promise<Result>): Promise<Result>
  drop(id: string): Promise<void>
  /** Hands over, in their order, the files that no tab is adding, and later those of a tab that closes. */
  takeUp(work: (file: Abandoned) => Promise<void>): Promise<void>
}

/** A file that takes the tab down with it must not do so at every start. */
const MOST_RESTARTS = 3

export function openStoredArrivals({ db, exclusive, now }: LibraryOptions): StoredArrivals {
  const lockOf = (id: string): string => `adding ${id}`
  let order = 0

  async function claim(id: string, work: (file: Abandoned) => Promise<void>): Promise<void> {
    const row = await db.arrivals.get(id)
    if (!row) return
    const { name, blob, destination, restarts } = row
    async function noteRestart(): Promise<void> {
      const cause =
        'was being read each time that Alcove closed, and may be too much for this device. Try again, or split it.'
      if (restarts >= MOST_RESTARTS) throw fileError('worker-died', name, cause)
      await db.arrivals.update(id, { restarts: restarts + 1 })
    }
    await work({ id, file: new File([blob], name, { type: blob.type }), destination, noteRestart })
  }

  return {
    keepDuring: (id, file, destination, work) => {
      const done = exclusive(lockOf(id), work)
      order = Math.max(now(), order + 1)
      // A watched folder offers its files again by itself. Whatever stops this write is met, and named, by the reading.
      if (!destination.folder && file.size <= LIMITS.fileBytes)
        db.arrivals.add({ id, name: file.name, blob: file, destination, order, restarts: 0 }).catch(() => {})
      return done
    },
    drop: (id) => db.arrivals.delete(id).catch(() => {}),
    async takeUp(work): Promise<void> {
      const rows = await db.arrivals
        .toCollection()
        .sortBy('order')
        .catch(() => [])
      await Promise.allSettled(rows.map(({ id }) => exclusive(lockOf(id), () => claim(id, work))))
    },
  }
}
