import { lazy, type ReactNode, Suspense } from 'react'
import { inProject } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { formatCount } from '../design/format.ts'
import { ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { describeKind } from '../library/file-kinds.ts'
import { useQuery } from '../state/use-query.ts'
import { KeyFacts } from './key-facts.tsx'
import styles from './overview.module.css'
import { Questions } from './questions.tsx'

const Markdown = lazy(async () => ({ default: (await import('../markdown/markdown.tsx')).Markdown }))

interface OverviewViewProps {
  document: DocumentRow
  /** More files are on their way. Each would have the questions tried again. */
  isAdding?: boolean
}

/** Leaving it stops the work on it. */
export function OverviewView({ document, isAdding }: OverviewViewProps): ReactNode {
  const { pageCount } = document
  const wanted = { scope: inProject(document.projectId), id: document.id }
  const { data: overview, error } = useQuery('overviews.read', wanted, ['documents', 'models'])
  if (!overview) return error ? <ErrorNote error={error} /> : <Progress label="Making an overview" />
  return (
    <div className={styles.overview}>
      <section>
        <h3 className={styles.title} dir="auto">
          {overview.title}
        </h3>
        {pageCount && (
          <p className={styles.kind}>
            {describeKind(document)} · {formatCount(pageCount, 'page')}
          </p>
        )}
        <Suspense>
          <Markdown text={overview.summary} citations={overview.citations} />
        </Suspense>
      </section>
      {isAdding ? (
        <p className="muted">Questions to try follow once indexing is done.</p>
      ) : (
        <Questions document={document} />
      )}
      <KeyFacts document={document} overview={overview} />
    </div>
  )
}
