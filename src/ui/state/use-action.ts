import { useEffect, useRef, useState } from 'react'
import { type AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { toastError } from '../design/toast.tsx'
import { whenMended } from './mended.ts'

export interface Action<Args extends unknown[]> {
  /** Never rejects: it resolves to whether the work succeeded. */
  run(...args: Args): Promise<boolean>
  pending: boolean
  /** Why the last run failed. Cancelling is no failure. */
  error?: AlcoveError
  cancel(): void
  /** For when the user changes what the error was about. */
  clearError(): void
}

/** Work that the user starts. It goes on if they leave the screen, and its failure then follows them. */
export function useAction<Args extends unknown[]>(
  work: (signal: AbortSignal, ...args: Args) => Promise<unknown>,
): Action<Args> {
  const [running, setRunning] = useState<AbortController[]>([])
  const [error, setError] = useState<AlcoveError>()
  const isOnScreen = useRef(true)
  useEffect(() => {
    isOnScreen.current = true
    return () => {
      isOnScreen.current = false
    }
  }, [])

  function report(failure: AlcoveError): void {
    setError(failure)
    whenMended(failure, () => setError((shown) => (shown === failure ? undefined : shown)))
    if (!isOnScreen.current) toastError(failure)
  }

  async function run(...args: Args): Promise<boolean> {
    const controller = new AbortController()
    setRunning((all) => [...all, controller])
    setError(undefined)
    try {
      await work(controller.signal, ...args)
      return true
    } catch (thrown) {
      const failure = toAlcoveError(thrown)
      if (failure.code !== 'cancelled') report(failure)
      return false
    } finally {
      setRunning((all) => all.filter((other) => other !== controller))
    }
  }

  function cancel(): void {
    for (const controller of running) controller.abort()
  }

  return { run, pending: running.length > 0, error, cancel, clearError: () => setError(undefined) }
}
