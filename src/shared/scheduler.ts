/** Puts a question before background work. Background work goes in small steps and asks before each. */
export interface Scheduler {
  /** Runs work that the user is waiting for. */
  urgent<Result>(work: () => Promise<Result>): Promise<Result>
  /** Resolves when no urgent work is running. Never await it inside urgent work. */
  idle(): Promise<void>
}

export function createScheduler(): Scheduler {
  const running = new Set<Promise<unknown>>()
  return {
    async urgent<Result>(work: () => Promise<Result>): Promise<Result> {
      const promise = work()
      running.add(promise)
      try {
        return await promise
      } finally {
        running.delete(promise)
      }
    },
    async idle(): Promise<void> {
      while (running.size > 0) await Promise.allSettled(running)
    },
  }
}
