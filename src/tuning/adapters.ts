import { BUILT_CHAT_MODELS, findModel } from '#models/catalogue/catalogue.ts'
import type { Adapter, LowRankUpdate } from '#shared/adapter.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Database } from '#storage/database.ts'
import type { AdapterRow } from '#storage/tables/adapters.ts'
import { readUpdates, writeUpdates } from './peft/weights.ts'

type NewAdapter = Pick<AdapterRow, 'personaId' | 'modelId' | 'fact'>

/** The personas' stored voices and edits. */
export interface Adapters {
  /** Oldest first. */
  list(personaId: string): Promise<AdapterRow[]>
  get(id: string): Promise<AdapterRow>
  /** Rejects if the persona has an adapter for another model, which this one would not replace. */
  checkFits(adapter: NewAdapter): Promise<void>
  /** A voice replaces the persona's voice, and an edit its edit of the same sentence start. */
  add(adapter: NewAdapter, updates: LowRankUpdate[]): Promise<AdapterRow>
  /** Undefined for none. */
  combine(rows: AdapterRow[]): Promise<Adapter | undefined>
}

export function openAdapters(db: Database, now: () => number): Adapters {
  const list = (personaId: string): Promise<AdapterRow[]> => db.adapters.where({ personaId }).sortBy('createdAt')
  const replaces = (adapter: NewAdapter, old: AdapterRow): boolean => adapter.fact?.start === old.fact?.start
  let lastCombined: Adapter | undefined

  async function checkFits(adapter: NewAdapter): Promise<void> {
    if (!(await db.personas.get(adapter.personaId)))
      throw new AlcoveError('not-found', 'That persona has been deleted.')
    const other = (await list(adapter.personaId)).find(
      (old) => old.modelId !== adapter.modelId && !replaces(adapter, old),
    )
    if (!other) return
    const { name } = findModel(BUILT_CHAT_MODELS, other.modelId)
    throw new AlcoveError(
      'invalid-input',
      `This persona is tuned on ${name}. Use that model, or remove its voice and edits first.`,
    )
  }

  return {
    list,
    checkFits,
    async get(id): Promise<AdapterRow> {
      const row = await db.adapters.get(id)
      if (row) return row
      throw new AlcoveError('not-found', 'That voice or edit has been removed.')
    },
    add: (adapter, updates) =>
      db.transaction('rw', db.adapters, db.personas, async () => {
        await checkFits(adapter)
        const row = { ...adapter, id: crypto.randomUUID(), weights: writeUpdates(updates), createdAt: now() }
        await db.adapters
          .where({ personaId: adapter.personaId })
          .and((old) => replaces(adapter, old))
          .delete()
        await db.adapters.add(row)
        return row
      }),
    async combine(rows): Promise<Adapter | undefined> {
      if (rows.length === 0) return undefined
      const id = rows.map((row) => row.id).join()
      if (lastCombined?.id === id) return lastCombined
      lastCombined = { id, updates: (await Promise.all(rows.map(({ weights }) => readUpdates(weights)))).flat() }
      return lastCombined
    },
  }
}
