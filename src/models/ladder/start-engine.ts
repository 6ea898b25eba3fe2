import { cancelledError, hasCode } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import { supervise } from '#shared/workers/supervise.ts'
import { type DeviceFacts, precisionOf } from '../device.ts'
import type { ChatEngine } from '../types.ts'
import type { LlmMethods, LoadProgress } from '../worker-methods.ts'
import { isOnProcessor, type Rung } from './rungs.ts'
import { LONG_SELF_CHECK, SELF_CHECK, selfCheck } from './self-check.ts'

export interface RunningEngine extends ChatEngine {
  stop(): void
}

export interface EngineStart {
  launch: LaunchWorker
  baseUrl: string
  device: DeviceFacts
  signal?: AbortSignal
  onProgress(progress: LoadProgress): void
  /** It has passed its check, at the start or after a restart. */
  onReady(): void
  /** Its worker has gone, whatever the cause. */
  onEnded(): void
  /** It failed while writing, after it had started well, and a restart did not help. */
  onFailure(error: unknown): void
}

/** A processor reads the long check in about this time, so a GPU that needs longer is no gain. */
const GPU_CHECK_MS = 20_000

/** Loads a model in a fresh worker and checks it. Nothing is left running if that fails. */
export async function startEngine({ model, backend }: Rung, start: EngineStart): Promise<RunningEngine> {
  const { launch, baseUrl, device, onProgress, onReady, onEnded, onFailure } = start
  let isReplacing = false
  const worker = supervise<LlmMethods>({ launch, label: 'The chat model', onEnded: () => isReplacing || onEnded() })
  const stop = (): void => worker.stop()
  const onGpu = !isOnProcessor(backend)
  const generate: ChatEngine['generate'] = (request, options = {}) =>
    worker.call('generate', request, { signal: options.signal, onEvent: options.onText })

  async function load(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted()
    isReplacing = true
    stop()
    isReplacing = false
    // No engine can be interrupted while it loads.
    const cancel = (): void => worker.stop(cancelledError())
    signal?.addEventListener('abort', cancel)
    try {
      const precision = precisionOf(device)
      await worker.call('load', { id: model.id, backend, baseUrl, precision }, { onEvent: onProgress })
      if (onGpu && !device.gpu?.software) await selfCheck({ generate }, LONG_SELF_CHECK, GPU_CHECK_MS)
      else await selfCheck({ generate }, SELF_CHECK)
    } catch (error) {
      stop()
      throw error
    } finally {
      signal?.removeEventListener('abort', cancel)
    }
    onReady()
  }

  // A GPU is lost when a laptop sleeps or its driver restarts, and a fresh worker gets it back.
  const generateOrRestart: ChatEngine['generate'] = (request, options) =>
    generate(request, options).catch(async (error: unknown) => {
      if (!onGpu || !hasCode(error, 'model-failed')) throw error
      await load(options?.signal)
      return generate(request, options)
    })

  await load(start.signal)
  const { id, name, kind, contextTokens, languages } = model
  return {
    model: { id, name, kind, contextTokens, languages },
    backend,
    stop,
    countTokens: (messages) => worker.call('countTokens', { messages }),
    probe: (request, options) => worker.call('probe', request, options),
    generate: (request, options) =>
      generateOrRestart(request, options).catch((error: unknown) => {
        if (hasCode(error, 'cancelled')) return { text: '', finish: 'stopped', promptTokens: 0, outputTokens: 0 }
        if (hasCode(error, 'model-failed')) onFailure(error)
        throw error
      }),
  }
}
