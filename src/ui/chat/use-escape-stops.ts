import { useEffect } from 'react'

const POPUP = '[role="dialog"], [role="alertdialog"], [role="menu"]'

/** While there is something to stop, Escape does that and nothing else, unless it is needed to close a menu or a dialog. */
export function useEscapeStops(stop: (() => void) | undefined): void {
  useEffect(() => {
    if (!stop) return
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing || document.querySelector(POPUP)) return
      event.stopPropagation()
      event.preventDefault()
      stop()
    }
    addEventListener('keydown', onKeyDown, { capture: true })
    return () => removeEventListener('keydown', onKeyDown, { capture: true })
  }, [stop])
}
