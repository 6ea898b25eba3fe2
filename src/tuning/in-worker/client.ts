import { withChatModel } from '#models/with-chat-model.ts'
import { AlcoveError, cancelledError, toAlcoveError } from '#shared/errors.ts'
import type { Remote } from '#shared/workers/protocol.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { TuningOptions } from '../types.ts'
import type { OnModel, TuningWorkerMethods } from './methods.ts'

export type TuningJob<Result> = (worker: Remote<TuningWorkerMethods>, on: OnModel) => Promise<Result>

export interface TuningClient {
  /** One job at a time. A job that fails on the graphics processor is run again without it. */
  run<Result>(modelId: string, signal: AbortSignal, job: TuningJob<Result>): Promise<Result>
  stop(): void
}

const IDLE_MS = 60_000

export function createTuningClient(options: TuningOptions): TuningClient {
  const worker = supervise<TuningWorkerMethods>({ launch: options.launchTuning, label: 'Tuning', idleMs: IDLE_MS })

  const stop = (): void => worker.stop(cancelledError())
  let busy = false
  let lastDevice: OnModel['device'] | undefined

  async function attempt<Result>(on: OnModel, job: TuningJob<Result>): Promise<Result> {
    if (on.device !== lastDevice) stop()
    lastDevice = on.device
    try {
      return await job(worker, on)
    } catch (cause) {
      const { code } = toAlcoveError(cause)
      if (!['model-failed', 'worker-died', 'internal'].includes(code)) throw cause
      stop()
      if (on.device === 'webgpu') return attempt({ ...on, device: 'wasm' }, job)
      if (code !== 'worker-died') throw cause
      throw new AlcoveError(code, 'Tuning stopped, probably for lack of memory. Close other tabs and try again.', {
        cause,
      })
    }
  }

  return {
    stop,
    async run<Result>(modelId: string, signal: AbortSignal, job: TuningJob<Result>): Promise<Result> {
      if (busy) throw new AlcoveError('busy', 'Another training or edit is under way. Pause it, or let it finish.')
      busy = true
      // A run of a graph hears no message, so the worker is ended and not asked.
      signal.addEventListener('abort', stop)
      try {
        // The chat engine has passed a self-check on its backend, so that one can be trusted.
        const { backend } = await withChatModel(options, signal, ({ namedChat }) => namedChat(modelId))
        const device = backend === 'webgpu' ? 'webgpu' : 'wasm'
        signal.throwIfAborted()
        return await attempt({ modelId, device }, job)
      } finally {
        busy = false
        signal.removeEventListener('abort', stop)
      }
    },
  }
}
