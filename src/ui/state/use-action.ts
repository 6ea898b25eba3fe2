import { useState } from 'react'
import { type AlcoveError, toAlcoveError } from '#shared/errors.ts'

export interface Action<Args extends unknown[]> {
  /** Never rejects: it resolves to whether the work succeeded. */
  run(...args: Args): Promise<boolean>
  pending: boolean
  /** Why the last run failed. Cancelling is no failure. */
  error?: AlcoveError
  cancel(): void
}

/** Work that the user starts. It goes on if they leave the screen. */
export function useAction<Args extends unknown[]>(
  work: (signal: AbortSignal, ...args: Args) => Promise<unknown>,
): Action<Args> {
  const [running, setRunning] = useState<AbortController[]>([])
  const [error, setError] = useState<AlcoveError>()

  async function run(...args: Args): Promise<boolean> {
    const controller = new AbortController()
    setRunning((all) => [...all, controller])
    setError(undefined)
    try {
      await work(controller.signal, ...args)
      return true
    } catch (thrown) {
      const failure = toAlcoveError(thrown)
      if (failure.code !== 'cancelled') setError(failure)
      return false
    } finally {
      setRunning((all) => all.filter((other) => other !== controller))
    }
  }

  function cancel(): void {
    for (const controller of running) controller.abort()
  }

  return { run, pending: running.length > 0, error, cancel }
}
