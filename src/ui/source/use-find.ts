import { useDeferredValue, useEffect, useEffectEvent, useState } from 'react'
import { findText, patternFor } from './find-text.ts'
import type { Stretch } from './locate-quote.ts'

/** A document as its pages or blocks. */
export interface Findable {
  count: number
  piecesOf(part: number): string[] | Promise<string[]>
}

export interface Match {
  part: number
  stretches: Stretch[]
}

export interface Find {
  /** In the document's order. */
  matches: Match[]
  current?: Match
  isSearching: boolean
  step(by: number): void
}

/** How long the search may keep the page's thread, and the matches to itself. */
const SLICE_MS = 40
const MOST_MATCHES = 5000

/** Searches from the part that the user is at, and shows matches as they are found. */
export function useFind(source: Findable | undefined, typed: string, from: () => number): Find {
  const query = useDeferredValue(typed)
  const [found, setFound] = useState<{ query: string; matches: Match[]; first?: Match; done: boolean }>()
  const [chosen, setChosen] = useState<Match>()
  const startAt = useEffectEvent(from)
  useEffect(() => {
    const pattern = patternFor(query)
    if (!source || !pattern) return
    const stop = new AbortController()
    void search(source, pattern, startAt(), stop.signal, (all, done) =>
      setFound({ query, matches: all.toSorted((a, b) => a.part - b.part), first: all[0], done }),
    )
    return () => stop.abort()
  }, [source, query])

  const { matches = [], first, done = !typed.trim() } = found?.query === query ? found : {}
  const current = chosen && matches.includes(chosen) ? chosen : first
  const step = (by: number): void => setChosen(current && matches.at((matches.indexOf(current) + by) % matches.length))
  return { matches, current, isSearching: !done, step }
}

async function search(
  { count, piecesOf }: Findable,
  pattern: RegExp,
  from: number,
  signal: AbortSignal,
  show: (matches: Match[], done: boolean) => void,
): Promise<void> {
  const matches: Match[] = []
  let shownAt = performance.now()
  for (let done = 0; done < count && matches.length < MOST_MATCHES; done++) {
    if (performance.now() - shownAt > SLICE_MS) {
      show(matches, false)
      await new Promise((resolve) => setTimeout(resolve))
      shownAt = performance.now()
    }
    const part = (from + done) % count
    const pieces = await piecesOf(part)
    if (signal.aborted) return
    for (const stretches of findText(pieces, pattern)) matches.push({ part, stretches })
  }
  show(matches, true)
}
