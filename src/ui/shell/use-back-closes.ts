import { useEffect } from 'react'
import { COVERED } from '../state/navigation.ts'

/** Whether the source lies over the screen instead of beside it. The same width is in app.module.css. */
export function coversScreen(): boolean {
  return matchMedia('(width < 60rem)').matches
}

/** What covers the screen looks like a page of its own, so it gets a step in the history, and Back closes it. */
export function useBackCloses(isOpen: boolean, close: () => void): void {
  useEffect(() => {
    if (!isOpen || !coversScreen()) return
    history.pushState(COVERED, '')
    addEventListener('popstate', close)
    return () => {
      removeEventListener('popstate', close)
      if (history.state === COVERED) history.back()
    }
  }, [isOpen, close])
}
