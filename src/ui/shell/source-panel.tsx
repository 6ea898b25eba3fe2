import { lazy, type ReactNode, Suspense } from 'react'
import { closeSource, shownSource } from '../state/navigation.ts'
import { useStore } from '../state/store.ts'
import styles from './app.module.css'
import { useBackCloses } from './use-back-closes.ts'
import { usePanel } from './use-panel.ts'

const SourceViewer = lazy(async () => ({ default: (await import('../source/source-viewer.tsx')).SourceViewer }))

export function SourcePanel(): ReactNode {
  const citation = useStore(shownSource)
  const panel = usePanel(citation, closeSource)
  useBackCloses(citation !== undefined, closeSource)
  if (!citation) return null
  return (
    <aside className={styles.source} aria-label="Source" {...panel}>
      <Suspense>
        <SourceViewer citation={citation} onClose={closeSource} />
      </Suspense>
    </aside>
  )
}
