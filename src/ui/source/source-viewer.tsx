import { NotebookPen, X } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import type { DocumentContent } from '#shared/document-content.ts'
import type { AlcoveError } from '#shared/errors.ts'
import { isSheet } from '#shared/is-sheet.ts'
import { Button, IconButton } from '../design/button.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Segmented } from '../design/toggles.tsx'
import { openNote } from '../notebook/save-to-notebook.tsx'
import type { Source } from '../state/navigation.ts'
import { SelectionBar } from './selection-bar.tsx'
import styles from './source.module.css'
import { TextView } from './text-view.tsx'
import { useCurrentSource } from './use-current-source.ts'

const PdfView = lazy(async () => ({ default: (await import('./pdf-view.tsx')).PdfView }))

const GridView = lazy(async () => ({ default: (await import('../tables/grid-view.tsx')).GridView }))

const OverviewView = lazy(async () => ({ default: (await import('../overview/overview-view.tsx')).OverviewView }))

type View = 'page' | 'grid' | 'text' | 'overview'

const LABELS: Record<View, string> = { page: 'Page', grid: 'Grid', text: 'Text', overview: 'Overview' }

/** The best one first. */
function viewsOf({ format, tables, blocks }: DocumentContent, { plan, block, quote }: Source): View[] {
  const plain: View[] = format === 'pdf' ? ['page', 'text'] : ['text']
  if (tables.length === 0) return plain
  return plan || (isSheet({ format }) && (!quote || blocks[block ?? -1]?.kind === 'row'))
    ? ['grid', ...plain]
    : [...plain, 'grid']
}

export function SourceViewer({ citation: cited, onClose }: { citation: Source; onClose: () => void }): ReactNode {
  const { document, content, error, citation, isOutdated } = useCurrentSource(cited)
  const [chosen, setChosen] = useState<{ view: View; key: string }>()
  const key = JSON.stringify([citation, document?.version])
  const views: View[] = content ? viewsOf(content, citation) : []
  if (document && !document.notebook) views.push('overview')
  const view = chosen?.key === key ? chosen.view : citation.overview ? 'overview' : views[0]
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
        {document?.notebook && (
          <Button size="small" icon={NotebookPen} onClick={() => openNote(document.id)}>
            Open the note
          </Button>
        )}
        <IconButton icon={X} label="Close the source" onClick={onClose} />
      </header>
      {error && <Unavailable error={error} quote={cited.quote} />}
      {isOutdated && (
        <div className={styles.outdated}>
          <Notice tone="warning">
            This has changed since it was cited, and no longer says: <q dir="auto">{cited.quote}</q>
          </Notice>
        </div>
      )}
      {document && content && !error && (
        <Suspense>
          {view === 'page' && (
            <PdfView key={key} citation={citation} blocks={content.blocks} onUnreadable={() => setView('text')} />
          )}
          {view === 'grid' && <GridView key={key} content={content} citation={citation} />}
          {view === 'text' && <TextView key={key} blocks={content.blocks} citation={citation} />}
          {view === 'overview' && (
            <section className={styles.overview} aria-label="Overview">
              <OverviewView key={document.id} document={document} />
            </section>
          )}
          <SelectionBar source={citation} blocks={content.blocks} />
        </Suspense>
      )}
    </>
  )
}

function Unavailable({ error, quote }: { error: AlcoveError; quote: string }): ReactNode {
  const removed = { message: 'This document has been removed from your library. The answer quoted this from it:' }
  return (
    <div className={styles.text}>
      <ErrorNote error={error.code === 'not-found' ? removed : error} />
      <p dir="auto">{quote}</p>
    </div>
  )
}
