import type { ReactNode } from 'react'
import type { Citation } from '#shared/answer.ts'
import { describePosition } from '#shared/place.ts'
import { Badge } from '../design/notes.tsx'
import { FileIcon } from '../library/file-icon.tsx'
import { openSource } from '../state/navigation.ts'
import styles from './source-cards.module.css'
import { type SourcePlace, sourceFiles } from './source-files.ts'

interface SourceCardsProps {
  label: string
  citations: Citation[]
  /** The text of the answer that cites them by number. Left out: they have no numbers, and all are quoted. */
  shown?: string
}

/** A card for each file, with a way to each of its places. */
export function SourceCards({ label, citations, shown }: SourceCardsProps): ReactNode {
  return (
    <ul className={styles.cards} aria-label={label}>
      {sourceFiles(citations, shown ?? '').map((places) => (
        <SourceCard key={places[0]?.first} places={places} isNumbered={shown !== undefined} />
      ))}
    </ul>
  )
}

function SourceCard({ places, isNumbered }: { places: SourcePlace[]; isNumbered: boolean }): ReactNode {
  const { documentName: name = '', notebook } = places[0]?.citation ?? {}
  return (
    <li className={styles.card}>
      <p className={styles.name}>
        <FileIcon {...{ name, notebook }} />
        <strong className="truncate" dir="auto">
          {name}
        </strong>
        {notebook && <Badge>Your note</Badge>}
      </p>
      {places.map(({ citation, first, last, withQuote }) => (
        <button
          key={first}
          type="button"
          className={withQuote ? styles.quoted : styles.place}
          onClick={() => openSource(citation)}
        >
          {isNumbered && <span className={styles.number}>{first === last ? first : `${first}–${last}`}</span>}
          <span className="visually-hidden">Open {name} </span>
          <span className="truncate">{describePosition(citation) === name ? '' : describePosition(citation)}</span>
          {withQuote && <q dir="auto">{citation.quote}</q>}
        </button>
      ))}
    </li>
  )
}
