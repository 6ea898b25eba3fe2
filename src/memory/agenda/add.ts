import type { Period } from '#shared/period.ts'
import type { Database } from '#storage/database.ts'
import { isCurrent } from '../rows.ts'

interface NewItem {
  title: string
  text: string
  period: Period
  minutes?: number
  projectId?: string
}

/** Puts something on the agenda that was chosen and not said, once however often it is chosen. Gives its id. */
export function addToAgenda(db: Database, { title, minutes, ...item }: NewItem, at: number): Promise<string> {
  return db.transaction('rw', db.memories, async () => {
    const same = await db.memories
      .filter((other) => isCurrent(other) && other.text === item.text && other.projectId === item.projectId)
      .and(({ period }) => period?.start === item.period.start)
      .first()
    const schedule = { title, minutes }
    return (
      same?.id ??
      db.memories.add({ id: crypto.randomUUID(), label: 'event', at, repeats: [], edits: [], schedule, ...item })
    )
  })
}
