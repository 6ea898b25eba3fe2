import { MenuIcon } from 'lucide-react'
import { type MouseEvent, type ReactNode, Suspense, useEffect, useRef, useState } from 'react'
import { IconButton } from '../design/button.tsx'
import { ConfirmHost } from '../design/confirm.tsx'
import { ToastHost } from '../design/toast.tsx'
import { DropZone } from '../library/drop-zone.tsx'
import { PaletteHost } from '../palette/palette-host.tsx'
import { currentRoute } from '../state/navigation.ts'
import styles from './app.module.css'
import { CrashBoundary } from './crash-boundary.tsx'
import { CurrentScreen } from './current-screen.tsx'
import { Notices } from './notices.tsx'
import { Sidebar } from './sidebar.tsx'
import { SourcePanel } from './source-panel.tsx'
import { usePanel } from './use-panel.ts'

export function App(): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false)
  const main = useRef<HTMLElement>(null)
  const closeMenu = (): void => setMenuOpen(false)
  const menu = usePanel(menuOpen, closeMenu)
  // A link to the screen that is already shown changes no route.
  const closeAtLink = ({ target }: MouseEvent): void =>
    void (target instanceof Element && target.closest('a') && closeMenu())
  useEffect(() => currentRoute.subscribe(() => setMenuOpen(false)), [])
  return (
    <CrashBoundary>
      <div className={styles.app} data-menu-open={menuOpen || undefined}>
        <div className={styles.side} {...menu} onClickCapture={closeAtLink}>
          <Sidebar onSkip={() => main.current?.focus()} />
        </div>
        <button type="button" className={styles.scrim} aria-label="Close the menu" onClick={closeMenu} />
        <main ref={main} className={styles.main} tabIndex={-1}>
          <div className={styles.phoneBar}>
            <IconButton icon={MenuIcon} label="Menu" aria-expanded={menuOpen} onClick={() => setMenuOpen(true)} />
            Alcove
          </div>
          <div className={styles.notices}>
            <Notices />
          </div>
          <Suspense>
            <CurrentScreen />
          </Suspense>
        </main>
        <SourcePanel />
        <DropZone />
      </div>
      <PaletteHost />
      <ConfirmHost />
      <ToastHost />
    </CrashBoundary>
  )
}
