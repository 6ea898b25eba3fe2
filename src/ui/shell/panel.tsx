import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'

interface PanelProps extends ComponentProps<'aside'> {
  /** While this is set, and again when it changes, the panel takes the focus. */
  shown: unknown
  onClose(): void
}

/** A part beside the screen, or over it on a phone. Escape closes it, and the focus goes back to where it was. */
export function Panel({ shown, onClose, ...rest }: PanelProps): ReactNode {
  const panel = useRef<HTMLElement>(null)
  useEffect(() => {
    if (!shown) return
    const [element, opener] = [panel.current, document.activeElement]
    element?.focus()
    return () => {
      const { activeElement, body } = document
      const movedOn = activeElement !== body && !element?.contains(activeElement)
      if (!movedOn && opener instanceof HTMLElement) opener.focus()
    }
  }, [shown])
  const onKeyDown = ({ key }: KeyboardEvent): void => void (key === 'Escape' && onClose())
  return <aside ref={panel} tabIndex={-1} onKeyDown={onKeyDown} {...rest} />
}
