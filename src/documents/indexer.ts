import { embedderOf, followChosenEmbedder } from '#search/maintain.ts'
import type { TextIndex } from '#search/types.ts'
import { coalesce } from '#shared/coalesce.ts'
import { cancelledError, type ErrorRecord, hasCode, profileClosedError, toErrorRecord } from '#shared/errors.ts'
import { chunkingId, chunkingSettings } from './chunking/settings.ts'
import { recut } from './store.ts'
import type { LibraryOptions } from './types.ts'

export interface Indexer {
  /** Resolves when all of a document's passages have vectors, or at once while there is no embedder. False if it is removed first. */
  embed(documentId: string, signal?: AbortSignal): Promise<boolean>
  /** Does whatever the library lacks. What is missing is read from the database, so it survives a closed tab. */
  catchUp(): Promise<void>
  state(): { switching: boolean; error?: ErrorRecord }
  close(): void
}

export function createIndexer(
  index: TextIndex,
  { db, models, scheduler, exclusive, onProgress }: LibraryOptions,
): Indexer {
  const closed = new AbortController()
  const background = { signal: closed.signal, beforeBatch: scheduler.idle, onProgress }
  const state: ReturnType<Indexer['state']> = { switching: false }

  async function embed(owner: string, caller: AbortSignal = closed.signal): Promise<boolean> {
    const removed = new AbortController()
    const signal = AbortSignal.any([caller, closed.signal, removed.signal])
    // Asked of the database, so that a removal by any tab and by any way is seen.
    const isKept = async (): Promise<boolean> => (await db.documents.where({ id: owner }).count()) > 0
    async function beforeBatch(): Promise<void> {
      await scheduler.idle()
      if (!(await isKept())) removed.abort(cancelledError())
    }
    try {
      await exclusive(`indexing ${db.name}`, async () => {
        const embedder = await embedderOf(index, models)
        if (embedder) await index.embed(embedder, { onProgress, beforeBatch, owner, signal })
      })
    } catch (error) {
      if (!removed.signal.aborted) throw error
    }
    return isKept()
  }

  async function followSettings(): Promise<void> {
    const chunking = await chunkingSettings.read(db)
    for (const id of await db.documents.where('chunking').notEqual(chunkingId(chunking)).primaryKeys()) {
      await scheduler.idle()
      await recut(db, id, chunking)
      await embed(id)
    }
    const noteSwitching = (): void => {
      state.switching = true
      onProgress()
    }
    await exclusive(`indexing ${db.name}`, () =>
      followChosenEmbedder(index, models, { ...background, onProgress: noteSwitching }),
    )
  }

  const catchUp = coalesce(async () => {
    try {
      await followSettings()
      const unfinished = [...(await index.progress())].filter(([, { embedded, total }]) => embedded < total)
      if (await embedderOf(index, models)) for (const [id] of unfinished) await embed(id)
      state.error = undefined
    } catch (error) {
      if (!closed.signal.aborted && !hasCode(error, 'cancelled')) state.error = toErrorRecord(error)
    }
    state.switching = false
    onProgress()
  })

  return { embed, catchUp, state: () => state, close: () => closed.abort(profileClosedError()) }
}
