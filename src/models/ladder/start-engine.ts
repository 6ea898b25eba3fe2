import { cancelledError, hasCode } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { DeviceFacts } from '../device.ts'
import type { ChatEngine } from '../types.ts'
import type { LlmMethods, LoadProgress } from '../worker-methods.ts'
import type { Rung } from './rungs.ts'
import { selfCheck } from './self-check.ts'

export interface RunningEngine extends ChatEngine {
  stop(): void
}

export interface EngineStart {
  launch: LaunchWorker
  baseUrl: string
  device: DeviceFacts
  signal?: AbortSignal
  onProgress(progress: LoadProgress): void
  /** Its worker has gone, whatever the cause. */
  onEnded(): void
  /** It failed while writing, after it had started well. */
  onFailure(error: unknown): void
}

/** The processor does the self-check in a few seconds, so a GPU that needs longer than this is no gain. */
const GPU_CHECK_MS = 20_000

/** Loads a model in a fresh worker and checks it. Nothing is left running if that fails. */
export async function startEngine({ model, backend }: Rung, start: EngineStart): Promise<RunningEngine> {
  const { launch, baseUrl, device, signal, onProgress, onEnded, onFailure } = start
  const worker = supervise<LlmMethods>({ launch, label: 'The chat model', onEnded })
  const stop = (): void => worker.stop()
  const generate: ChatEngine['generate'] = (request, options = {}) =>
    worker.call('generate', request, { signal: options.signal, onEvent: options.onText })

  // Neither library can be interrupted while it loads.
  const cancel = (): void => worker.stop(cancelledError())
  signal?.throwIfAborted()
  signal?.addEventListener('abort', cancel)
  try {
    const precision = device.gpu?.precision ?? 'f32'
    await worker.call('load', { id: model.id, backend, baseUrl, precision }, { onEvent: onProgress })
    await selfCheck({ generate }, backend === 'wasm' || device.gpu?.software ? undefined : GPU_CHECK_MS)
  } catch (error) {
    stop()
    throw error
  } finally {
    signal?.removeEventListener('abort', cancel)
  }

  const { id, name, kind, contextTokens, languages } = model
  return {
    model: { id, name, kind, contextTokens, languages },
    backend,
    stop,
    countTokens: (messages) => worker.call('countTokens', { messages }),
    probe: (request, options) => worker.call('probe', request, options),
    generate: (request, options) =>
      generate(request, options).catch((error: unknown) => {
        if (hasCode(error, 'cancelled')) return { text: '', finish: 'stopped', promptTokens: 0, outputTokens: 0 }
        if (hasCode(error, 'model-failed')) onFailure(error)
        throw error
      }),
  }
}
