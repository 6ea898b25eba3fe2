import { type KeyboardEvent, type RefObject, useEffect, useRef } from 'react'

interface PanelProps {
  ref: RefObject<HTMLDivElement | null>
  tabIndex: number
  onKeyDown(event: KeyboardEvent): void
}

/**
 * For a part beside the screen, or over it on a phone. It takes the focus whenever `shown` is set or changes.
 * Escape closes it, and the focus goes back to where it was.
 */
export function usePanel(shown: unknown, onClose: () => void): PanelProps {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!shown) return
    const [panel, opener] = [ref.current, document.activeElement]
    panel?.focus()
    return () => {
      const { activeElement, body } = document
      const movedOn = activeElement !== body && !panel?.contains(activeElement)
      if (!movedOn && opener instanceof HTMLElement) opener.focus()
    }
  }, [shown])
  return { ref, tabIndex: -1, onKeyDown: ({ key }) => key === 'Escape' && onClose() }
}
