import { lazy, type ReactNode, Suspense, useEffect } from 'react'
import { navigate } from '../state/navigation.ts'
import { createStore, type Store, useStore } from '../state/store.ts'
import { shortcutOf } from './shortcuts.ts'

const Palette = lazy(async () => ({ default: (await import('./palette.tsx')).Palette }))

export const paletteOpen: Store<boolean> = createStore(false)

function onKeyDown(event: KeyboardEvent): void {
  const shortcut = shortcutOf(event)
  if (shortcut) event.preventDefault()
  if (shortcut === 'palette') paletteOpen.set(!paletteOpen.get())
  if (shortcut === 'newChat') navigate({ screen: 'chat' })
}

export function PaletteHost(): ReactNode {
  const open = useStore(paletteOpen)
  useEffect(() => {
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])
  return <Suspense>{open && <Palette onClose={() => paletteOpen.set(false)} />}</Suspense>
}
