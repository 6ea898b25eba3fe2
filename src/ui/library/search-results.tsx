import type { ReactNode } from 'react'
import { describePlace } from '#shared/place.ts'
import type { Scope } from '#shared/scope.ts'
import { CardList } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { openSource } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './library.module.css'

export function SearchResults({ scope, query }: { scope: Scope; query: string }): ReactNode {
  const { data: results, error } = useQuery('documents.search', { scope, query }, ['documents'], { keepPrevious: true })
  if (error) return <ErrorNote error={error} />
  if (!results) return <Progress label="Searching" />
  if (results.length === 0) return <p className="muted">No passage has those words. Try others.</p>
  return (
    <CardList aria-label="Passages">
      {results.map(({ text, ...place }) => (
        <ListRow
          key={`${place.documentId} ${place.block} ${text}`}
          title={
            <button type="button" onClick={() => openSource({ ...place, quote: text })}>
              {describePlace(place)}
            </button>
          }
          detail={
            <p className={styles.excerpt} dir="auto">
              {text}
            </p>
          }
        />
      ))}
    </CardList>
  )
}
