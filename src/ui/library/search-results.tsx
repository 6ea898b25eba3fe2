import { SearchX } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { contentTerms } from '#language/terms.ts'
import { describePlace } from '#shared/place.ts'
import type { Scope } from '#shared/scope.ts'
import { CardList } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { openSource } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { excerptOf } from './excerpt.ts'
import { FileIcon } from './file-icon.tsx'
import styles from './library.module.css'

/** Half a word finds nothing, so the search waits for a pause in the typing. */
const PAUSE_MS = 250

interface SearchResultsProps {
  scope: Scope
  /** What the other filters leave. Left out: none is set. */
  documentIds?: string[]
  typed: string
  /** Documents were found by their names. */
  hasNamed: boolean
}

export function SearchResults({ scope, documentIds, typed, hasNamed }: SearchResultsProps): ReactNode {
  const [query, setQuery] = useState('')
  useEffect(() => {
    const timer = setTimeout(setQuery, PAUSE_MS, typed)
    return () => clearTimeout(timer)
  }, [typed])
  const input = { scope, documentIds, query, onlyRelevant: true }
  const { data: results, error } = useQuery('documents.search', input, ['documents'], { enabled: query === typed })
  if (error) return <ErrorNote error={error} />
  if (!results) return <Progress label="Searching" />
  if (results.length === 0)
    return hasNamed ? null : (
      <EmptyState icon={SearchX} title="Nothing found">
        No name, tag or passage matches “<bdi>{query}</bdi>”. Try other words
        {(documentIds || scope.projectId) && ', or fewer filters'}.
      </EmptyState>
    )
  const wanted = contentTerms(query)
  return (
    <CardList aria-label="Passages">
      {results.map(({ text, ...place }) => (
        <ListRow
          key={`${place.documentId} ${place.block} ${text}`}
          leading={
            <span className={styles.icon}>
              <FileIcon name={place.documentName} size={18} />
            </span>
          }
          title={
            <button type="button" onClick={() => openSource({ ...place, quote: text })}>
              {describePlace(place)}
            </button>
          }
          detail={
            <p className={styles.excerpt} dir="auto">
              {excerptOf(text, wanted).map(({ part, at, isWanted }) =>
                isWanted ? <mark key={at}>{part}</mark> : part,
              )}
            </p>
          }
        />
      ))}
    </CardList>
  )
}
