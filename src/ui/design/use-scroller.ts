import { useLayoutEffect, useState } from 'react'

interface Scroller {
  element: HTMLElement
  /** How far down its content the watched element starts. */
  offset: number
}

function scrollerOf({ parentElement: parent }: HTMLElement): HTMLElement | null {
  return !parent || getComputedStyle(parent).overflowY === 'auto' ? parent : scrollerOf(parent)
}

/** What scrolls an element, and where the element stands in it, also after something above it grows or goes. */
export function useScroller(watched: HTMLElement | null): Scroller | undefined {
  const [scroller, setScroller] = useState<Scroller>()
  useLayoutEffect(() => {
    const element = watched && scrollerOf(watched)
    if (!element) return
    const measure = (): void => {
      const gap = watched.getBoundingClientRect().top - element.getBoundingClientRect().top
      const offset = Math.round(gap + element.scrollTop)
      setScroller((old) => (old?.element === element && old.offset === offset ? old : { element, offset }))
    }
    measure()
    const observer = new ResizeObserver(measure)
    for (const part of [element, ...element.children]) observer.observe(part)
    return () => observer.disconnect()
  }, [watched])
  return scroller
}
