import { ChevronLeft, ChevronRight, X } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import type { Scope } from '#shared/scope.ts'
import { IconButton } from '../design/button.tsx'
import { FileIcon } from '../library/file-icon.tsx'
import { useStore } from '../state/store.ts'
import { useQuery } from '../state/use-query.ts'
import { justAdded } from './just-added.ts'
import styles from './overview.module.css'

const OverviewView = lazy(async () => ({ default: (await import('./overview-view.tsx')).OverviewView }))

/** The overview of what has just been added. Of many files, only the one on show is worked on. */
export function NewOverview({ scope }: { scope: Scope }): ReactNode {
  const adding = useStore(justAdded)
  const { from = 0, until = Number.POSITIVE_INFINITY } = adding ?? {}
  const { data: all = [] } = useQuery('documents.list', { scope }, ['documents'], {
    enabled: adding !== undefined,
    sliced: true,
  })
  const added = all.filter(({ addedAt, notebook }) => !notebook && addedAt >= from && addedAt <= until)
  const ids = added.map(({ id }) => id)
  const [chosen, setChosen] = useState('')
  const at = Math.max(0, ids.indexOf(chosen))
  const document = added[at]
  if (!document) return null
  const step = (by: number) => () => setChosen(ids.at((at + by) % ids.length) ?? '')
  return (
    <section className={styles.card} aria-label="Overview">
      <header>
        <FileIcon name={document.name} format={document.format} size={16} />
        <h2 className="truncate">
          Overview of <bdi>{document.name}</bdi>
        </h2>
        {ids.length > 1 && (
          <>
            <IconButton icon={ChevronLeft} size="small" label="Previous file" onClick={step(-1)} />
            <span className="muted">
              {at + 1} of {ids.length}
            </span>
            <IconButton icon={ChevronRight} size="small" label="Next file" onClick={step(1)} />
          </>
        )}
        <IconButton icon={X} size="small" label="Close the overview" onClick={() => justAdded.set(undefined)} />
      </header>
      <Suspense>
        <OverviewView key={document.id} document={document} isAdding={adding?.until === undefined} />
      </Suspense>
    </section>
  )
}
