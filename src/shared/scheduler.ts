/** Puts a question before background work. Background work goes in small steps and asks before each. */
export interface Scheduler {
  /** Runs work that the user is waiting for. */
  urgent<Result>(work: () => Promise<Result>): Promise<Result>
  /** Resolves when no urgent work is running. Never await it inside urgent work. */
  idle(): Promise<void>
  /** Runs work that changes nothing and cannot be cut into steps. Urgent work aborts it, and it starts again after. */
  inGaps<Result>(work: (signal: AbortSignal) => Promise<Result>, signal: AbortSignal): Promise<Result>
}

export function createScheduler(): Scheduler {
  const running = new Set<Promise<unknown>>()
  let gap = new AbortController()

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.allSettled(running)
  }

  return {
    idle,
    async urgent<Result>(work: () => Promise<Result>): Promise<Result> {
      gap.abort()
      gap = new AbortController()
      const promise = work()
      running.add(promise)
      try {
        return await promise
      } finally {
        running.delete(promise)
      }
    },
    async inGaps<Result>(work: (signal: AbortSignal) => Promise<Result>, signal: AbortSignal): Promise<Result> {
      for (;;) {
        await idle()
        signal.throwIfAborted()
        const stop = AbortSignal.any([signal, gap.signal])
        try {
          const result = await work(stop)
          if (!stop.aborted) return result
        } catch (error) {
          if (!stop.aborted) throw error
        }
      }
    },
  }
}
