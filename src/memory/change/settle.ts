import type { Database } from '#storage/database.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { MemoryIndex } from '../memory-index.ts'
import { fullText, isCurrent, sayings, toldOf } from '../rows.ts'
import { scopeKey } from '../scope.ts'
import { relation } from './relation.ts'

const NEIGHBOURS = 12

/** Compares a new memory with the others of its scope: it may repeat one, replace some, or be outdated already. */
export async function settle(db: Database, index: MemoryIndex, memory: MemoryRow, signal?: AbortSignal): Promise<void> {
  const others = (await index.all()).filter(
    (other) => isCurrent(other) && !other.unsettled && scopeKey(other) === scopeKey(memory),
  )
  const nearest = await index.nearest(fullText(memory), others, NEIGHBOURS, signal)
  const cosines = new Map(nearest.map(({ memory: { id }, cosine }) => [id, cosine]))
  const slots = [...toldOf(memory).slots.keys()]
  const sharesSlot = (other: MemoryRow): boolean =>
    slots.length > 0 && slots.some((slot) => toldOf(other).slots.has(slot))
  const verdicts = others
    .filter((other) => cosines.has(other.id) || sharesSlot(other))
    .map((other) => {
      // An imported or backdated statement can be the older of the two.
      const [older, newer] = other.at <= memory.at ? [other, memory] : [memory, other]
      return { other, older, newer, verdict: relation(toldOf(older), toldOf(newer), cosines.get(other.id) ?? 0) }
    })

  await db.transaction('rw', db.memories, async () => {
    // It may have been undone, or settled by another tab, meanwhile.
    if (!(await db.memories.get(memory.id))?.unsettled) return
    const repeated = verdicts.find(({ verdict }) => verdict === 'repeats')?.other
    const original = repeated && (await db.memories.get(repeated.id))
    if (original) {
      await db.memories.update(original.id, { repeats: [...original.repeats, ...sayings(memory)] })
      return db.memories.delete(memory.id)
    }
    for (const { older, newer, verdict } of verdicts) {
      if (verdict === 'replaces' && !older.pinned)
        await db.memories.update(older.id, { ended: { at: newer.at, by: newer.id } })
    }
    await db.memories.update(memory.id, { unsettled: undefined })
  })
}
