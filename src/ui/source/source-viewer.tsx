import { X } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import type { DocumentContent } from '#shared/document-content.ts'
import { isSheet } from '#shared/is-sheet.ts'
import { IconButton } from '../design/button.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Segmented } from '../design/toggles.tsx'
import type { Source } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { SelectionBar } from './selection-bar.tsx'
import styles from './source.module.css'
import { TextView } from './text-view.tsx'

const PdfView = lazy(async () => ({ default: (await import('./pdf-view.tsx')).PdfView }))

const GridView = lazy(async () => ({ default: (await import('../tables/grid-view.tsx')).GridView }))

type View = 'page' | 'grid' | 'text'

const LABELS: Record<View, string> = { page: 'Page', grid: 'Grid', text: 'Text' }

/** The best one first. */
function viewsOf({ format, tables, blocks }: DocumentContent, { plan, block, quote }: Source): View[] {
  const plain: View[] = format === 'pdf' ? ['page', 'text'] : ['text']
  if (tables.length === 0) return plain
  return plan || (isSheet({ format }) && (!quote || blocks[block ?? -1]?.kind === 'row'))
    ? ['grid', ...plain]
    : [...plain, 'grid']
}

export function SourceViewer({ citation, onClose }: { citation: Source; onClose: () => void }): ReactNode {
  const { data: content, error } = useQuery('documents.content', { id: citation.documentId }, ['contents'])
  const [chosen, setChosen] = useState<{ view: View; key: string }>()
  const key = JSON.stringify(citation)
  const views = content ? viewsOf(content, citation) : []
  const view = chosen?.key === key ? chosen.view : views[0]
  const setView = (next: View): void => setChosen({ view: next, key })
  return (
    <>
      <header className={styles.header}>
        <h2 className="truncate">
          <bdi>{citation.documentName}</bdi>
        </h2>
        {view && views.length > 1 && (
          <Segmented
            label="View"
            value={view}
            options={views.map((value) => ({ value, label: LABELS[value] }))}
            onChange={setView}
          />
        )}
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
      {content && !error && (
        <Suspense>
          {view === 'page' && (
            <PdfView key={key} citation={citation} blocks={content.blocks} onUnreadable={() => setView('text')} />
          )}
          {view === 'grid' && <GridView key={key} content={content} citation={citation} />}
          {view === 'text' && <TextView key={key} blocks={content.blocks} citation={citation} />}
          <SelectionBar source={citation} blocks={content.blocks} />
        </Suspense>
      )}
    </>
  )
}
