import type { CallContext } from '#shared/workers/protocol.ts'
import type { ReadProgress } from '../reader-methods.ts'
import type { ReadContext } from './types.ts'

const REPORT_INTERVAL_MS = 100

/** A worker hears of a cancellation only when it yields to the event loop, so a report also does that. */
export function createReporter({ signal, emit }: CallContext<ReadProgress>): ReadContext['report'] {
  let reportedAt = Number.NEGATIVE_INFINITY
  return async (progress) => {
    if (performance.now() - reportedAt >= REPORT_INTERVAL_MS || progress.done === progress.total) {
      emit(progress)
      await new Promise((resolve) => setTimeout(resolve))
      reportedAt = performance.now()
    }
    signal.throwIfAborted()
  }
}
