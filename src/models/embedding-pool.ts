import { cancelledError, hasCode } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import { type SupervisedWorker, supervise } from '#shared/workers/supervise.ts'
import type { SearchModel } from './catalogue/types.ts'
import type { Lane } from './embedding-lanes.ts'
import { threadCount } from './engines/threads.ts'
import type { EmbeddingMethods } from './worker-methods.ts'

/**
 * Extra workers for long indexing jobs. A small model's operations are too short to share well between threads, so
 * texts side by side go faster than threads on one text.
 */
export interface EmbeddingPool {
  /** Undefined when the job is not worth the workers' start and memory. */
  lanesFor(model: SearchModel, texts: string[]): Lane[] | undefined
  stop(): void
}

const MOST_WORKERS = 4
const LARGEST_MODEL_BYTES = 50e6
const LEAST_CHARACTERS = 12_000
const IDLE_MS = 20_000

export function createEmbeddingPool(launch: LaunchWorker): EmbeddingPool {
  const threads = threadCount(navigator.hardwareConcurrency)
  const size = Math.min(threads, MOST_WORKERS)
  const workers = Array.from({ length: size }, () =>
    supervise<EmbeddingMethods>({ launch, label: 'The search model', idleMs: IDLE_MS }),
  )

  function stop(): void {
    for (const worker of workers) worker.stop(cancelledError())
  }

  function laneOf(id: string, worker: SupervisedWorker<EmbeddingMethods>): Lane {
    return async (texts, signal) => {
      try {
        // Loading again costs nothing, and restores a worker that was ended while a question had the cores.
        await worker.call('load', { id, threads: Math.floor(threads / size) })
        return await worker.call('embed', { id, texts }, { signal })
      } catch (error) {
        if (hasCode(error, 'model-failed')) worker.stop()
        throw error
      }
    }
  }

  return {
    stop,
    lanesFor({ id, weights }, texts): Lane[] | undefined {
      if (size < 2 || weights.bytes > LARGEST_MODEL_BYTES) return undefined
      const started = workers.every((worker) => worker.isRunning())
      if (!started && texts.join('').length < LEAST_CHARACTERS) return undefined
      return workers.map((worker) => laneOf(id, worker))
    },
  }
}
