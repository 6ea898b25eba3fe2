import { X } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import { IconButton } from '../design/button.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Segmented } from '../design/toggles.tsx'
import { useQuery } from '../state/use-query.ts'
import styles from './source.module.css'
import { TextView } from './text-view.tsx'

const PdfView = lazy(async () => ({ default: (await import('./pdf-view.tsx')).PdfView }))

const VIEWS = [
  { value: 'page', label: 'Page' },
  { value: 'text', label: 'Text' },
] as const

export function SourceViewer({ citation, onClose }: { citation: Citation; onClose: () => void }): ReactNode {
  const { data: content, error } = useQuery('documents.content', { id: citation.documentId }, ['contents'])
  const [view, setView] = useState<'page' | 'text'>('page')
  const isPdf = content?.format === 'pdf'
  const key = JSON.stringify(citation)
  return (
    <>
      <header className={styles.header}>
        <h2 className="truncate">
          <bdi>{citation.documentName}</bdi>
        </h2>
        {isPdf && <Segmented label="View" value={view} options={VIEWS} onChange={setView} />}
        <IconButton icon={X} label="Close the source" onClick={onClose} />
      </header>
      {error && (
        <div className={styles.text}>
          <ErrorNote
            error={
              error.code === 'not-found'
                ? { message: 'This document has been removed from your library. The answer quoted this from it:' }
                : error
            }
          />
          <p dir="auto">{citation.quote}</p>
        </div>
      )}
      {content &&
        !error &&
        (isPdf && view === 'page' ? (
          <Suspense>
            <PdfView key={key} citation={citation} onUnreadable={() => setView('text')} />
          </Suspense>
        ) : (
          <TextView key={key} blocks={content.blocks} citation={citation} />
        ))}
    </>
  )
}
