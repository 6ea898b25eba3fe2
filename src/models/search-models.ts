import { hasCode, toErrorRecord } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { Activity } from './activity.ts'
import type { SearchModel } from './catalogue/types.ts'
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

  return {
    load,
    isLoaded: ({ id }) => loads.has(id),
    unloadAll: () => worker.stop(),
    embedder: (model) => ({
      id: model.id,
      multilingual: model.languages.length > 1,
      embed: async (texts, options) => {
        await load(model)
        return worker.call('embed', { id: model.id, texts }, options).catch(replaceIfBroken)
      },
    }),
    reranker: (model) => ({
      score: async (query, texts, options) => {
        await load(model)
        return worker.call('score', { id: model.id, query, texts }, options).catch(replaceIfBroken)
      },
    }),
  }
}
