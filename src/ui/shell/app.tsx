import { type ReactNode, Suspense } from 'react'
import { ConfirmHost } from '../design/confirm.tsx'
import { ToastHost } from '../design/toast.tsx'
import { PwaNotices } from '../pwa/pwa-notices.tsx'
import { StorageNotices } from '../storage/storage-notices.tsx'
import styles from './app.module.css'
import { CurrentScreen } from './current-screen.tsx'
import { SourcePanel } from './source-panel.tsx'

export function App(): ReactNode {
  return (
    <div className={styles.app}>
      <main className={styles.main}>
        <div className={styles.notices}>
          <StorageNotices />
          <PwaNotices />
        </div>
        <Suspense>
          <CurrentScreen />
        </Suspense>
      </main>
      <SourcePanel />
      <ConfirmHost />
      <ToastHost />
    </div>
  )
}
