import { startTransition, useEffect, useEffectEvent, useState } from 'react'
import type { AssistantMethods, Topic } from '#assistant/api/client.ts'
import { coalesce } from '#shared/coalesce.ts'
import { type AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { client } from './client.ts'

export interface Query<Data> {
  data?: Data
  error?: AlcoveError
  /** No result has come yet for this input. */
  loading: boolean
}

interface QueryOptions {
  enabled?: boolean
  /** Keeps the last input's data on screen while the next loads, as when typing a search. */
  keepPrevious?: boolean
  /** For a long list: it is drawn in slices, so that the page answers meanwhile. */
  sliced?: boolean
}

/** While a thousand files are added, fetching their list without a pause would take the time that reading them needs. */
const REST = { timesTheCall: 4, longestMs: 500 }

/** The result of a call, fetched again whenever its input or one of the topics changes. */
export function useQuery<Name extends keyof AssistantMethods>(
  name: Name,
  input: AssistantMethods[Name]['input'],
  topics: readonly Topic[],
  { enabled = true, keepPrevious = false, sliced = false }: QueryOptions = {},
): Query<AssistantMethods[Name]['output']> {
  type Result = { key?: string; data?: AssistantMethods[Name]['output']; error?: AlcoveError }
  const key = enabled ? JSON.stringify([name, input, topics]) : undefined
  const [result, setResult] = useState<Result>({})

  const watch = useEffectEvent((watched: string) => {
    const left = new AbortController()
    const refresh = coalesce(async () => {
      const started = performance.now()
      const outcome = await client.call(name, input, { signal: left.signal }).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error: toAlcoveError(error) }),
      )
      // What was on screen stays there beside an error.
      const show = (): void => setResult((old) => ({ ...(old.key === watched && old), ...outcome, key: watched }))
      if (left.signal.aborted) return
      if (sliced) startTransition(show)
      else show()
      const rest = Math.min(REST.longestMs, REST.timesTheCall * (performance.now() - started))
      await new Promise((rested) => setTimeout(rested, rest))
    })
    const unsubscribe = client.subscribe(topics, refresh)
    void refresh()
    return () => {
      left.abort()
      unsubscribe()
    }
  })
  useEffect(() => (key === undefined ? undefined : watch(key)), [key])

  if (enabled && result.key === key) return { data: result.data, error: result.error, loading: false }
  return { data: enabled && keepPrevious ? result.data : undefined, loading: enabled }
}
