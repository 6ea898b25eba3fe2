import { type RefObject, useLayoutEffect, useRef } from 'react'

const TAKING_OVER = ['wheel', 'pointerdown', 'keydown']
/** In pixels. */
const ROOM_ABOVE = 12

/**
 * For a reversed scroller of messages. It shows their end, but never scrolls past the start of the latest exchange, so a
 * long answer is read from its beginning. Once the user takes over, it leaves them be until `exchange` changes.
 */
export function useAnswerStart(exchange: string): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const scroller = ref.current
    if (!scroller?.firstElementChild) return
    const observer = new ResizeObserver(() => showStart(scroller))
    observer.observe(scroller.firstElementChild)
    const listening = new AbortController()
    const stop = (): void => {
      observer.disconnect()
      listening.abort()
    }
    for (const type of TAKING_OVER) scroller.addEventListener(type, stop, { signal: listening.signal, passive: true })
    return stop
  }, [exchange])
  return ref
}

function showStart(scroller: HTMLElement): void {
  scroller.scrollTop = 0
  const question = [...scroller.querySelectorAll('[data-question]')].at(-1)
  const { top, bottom } = (question ?? scroller.firstElementChild ?? scroller).getBoundingClientRect()
  // Of a long question only the end is kept in view.
  const start = question ? Math.max(top, bottom - scroller.clientHeight / 4) : top
  scroller.scrollTop = Math.min(0, start - ROOM_ABOVE - scroller.getBoundingClientRect().top)
}
