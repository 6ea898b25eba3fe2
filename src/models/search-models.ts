import { hasCode, toErrorRecord } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { Activity } from './activity.ts'
import type { SearchModel } from './catalogue/types.ts'
import { embedInLanes, type Lane } from './embedding-lanes.ts'
import { createEmbeddingPool } from './embedding-pool.ts'
import type { Embedder, Reranker } from './types.ts'
import type { EmbeddingMethods } from './worker-methods.ts'

/** The embedders and the reranker in their worker. A model must be installed before it is asked for. */
export interface SearchModels {
  isLoaded(model: SearchModel): boolean
  load(model: SearchModel): Promise<void>
  embedder(model: SearchModel): Embedder
  reranker(model: SearchModel): Reranker
  unloadAll(): void
}

export function createSearchModels(launch: LaunchWorker, activity: Activity): SearchModels {
  const loads = new Map<string, Promise<void>>()
  const worker = supervise<EmbeddingMethods>({
    launch,
    label: 'The search model',
    onEnded: () => {
      for (const id of loads.keys()) activity.set(id, undefined)
      loads.clear()
    },
  })

  const pool = createEmbeddingPool(launch)

  /** After one failure inside the library, every later call in that worker would fail too. */
  function replaceIfBroken(error: unknown): never {
    if (hasCode(error, 'model-failed')) worker.stop()
    throw error
  }

  async function loadNow({ id }: SearchModel): Promise<void> {
    try {
      activity.set(id, { state: 'loading' })
      await worker
        .call(
          'load',
          { id },
          { onEvent: ({ stage, fraction }) => activity.set(id, { state: stage, progress: fraction }) },
        )
        .catch(replaceIfBroken)
      activity.set(id, { state: 'ready' })
    } catch (error) {
      loads.delete(id)
      activity.set(id, { state: 'failed', error: toErrorRecord(error) })
      throw error
    }
  }

  function load(model: SearchModel): Promise<void> {
    const loading = loads.get(model.id) ?? loadNow(model)
    loads.set(model.id, loading)
    return loading
  }

  function laneOf(model: SearchModel): Lane {
    return async (texts, signal) => {
      await load(model)
      return worker.call('embed', { id: model.id, texts }, { signal }).catch(replaceIfBroken)
    }
  }

  return {
    load,
    isLoaded: ({ id }) => loads.has(id),
    unloadAll(): void {
      worker.stop()
      pool.stop()
    },
    embedder: (model) => ({
      id: model.id,
      multilingual: model.languages.length > 1,
      embed: (texts, options = {}) =>
        options.beforePiece
          ? embedInLanes(pool.lanesFor(model, texts) ?? [laneOf(model)], texts, options)
          : laneOf(model)(texts, options.signal),
    }),
    reranker: (model) => ({
      score: async (query, texts, options) => {
        await load(model)
        return worker.call('score', { id: model.id, query, texts }, options).catch(replaceIfBroken)
      },
    }),
  }
}
