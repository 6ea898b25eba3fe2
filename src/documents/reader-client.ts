import { AlcoveError, cancelledError, hasCode } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { CallOptions } from '#shared/workers/protocol.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { ReaderMethods, ReadProgress, ReadResult } from './reader-methods.ts'

export interface ReaderClient {
  /** One file at a time: a cancel or a hang ends the worker. */
  read(input: ReaderMethods['read']['input'], options: Required<CallOptions<ReadProgress>>): Promise<ReadResult>
  stop(): void
}

/** Far longer than any one page takes, OCR included. */
const SILENCE_MS = 120_000

export function createReaderClient(launch: LaunchWorker, silenceMs: number = SILENCE_MS): ReaderClient {
  const worker = supervise<ReaderMethods>({ launch, label: 'The file reader' })
  // A parser that is stuck in a loop hears no message, so the worker is ended and not asked.
  const stop = (): void => worker.stop(cancelledError())

  async function read(
    input: ReaderMethods['read']['input'],
    { signal, onEvent }: Required<CallOptions<ReadProgress>>,
  ): Promise<ReadResult> {
    const name = `“${input.file.name}”`
    const giveUp = (): void =>
      worker.stop(
        new AlcoveError(
          'timed-out',
          `Reading ${name} made no progress, so it was stopped. Save it again, or in another format.`,
        ),
      )
    signal.throwIfAborted()
    let timer = setTimeout(giveUp, silenceMs)
    const onProgress = (progress: ReadProgress): void => {
      clearTimeout(timer)
      timer = setTimeout(giveUp, silenceMs)
      onEvent(progress)
    }
    signal.addEventListener('abort', stop)
    try {
      return await worker.call('read', input, { onEvent: onProgress })
    } catch (error) {
      if (!hasCode(error, 'worker-died')) throw error
      throw new AlcoveError(
        'worker-died',
        `The file reader stopped while reading ${name}, perhaps for lack of memory. Try again.`,
      )
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', stop)
    }
  }

  return { read, stop }
}
