import { lazy, type ReactNode, Suspense } from 'react'
import { closeSource, shownSource } from '../state/navigation.ts'
import { useStore } from '../state/store.ts'
import styles from './app.module.css'
import { Panel } from './panel.tsx'

const SourceViewer = lazy(async () => ({ default: (await import('../source/source-viewer.tsx')).SourceViewer }))

export function SourcePanel(): ReactNode {
  const citation = useStore(shownSource)
  if (!citation) return null
  return (
    <Panel className={styles.source} aria-label="Source" shown={citation} onClose={closeSource}>
      <Suspense>
        <SourceViewer citation={citation} onClose={closeSource} />
      </Suspense>
    </Panel>
  )
}
