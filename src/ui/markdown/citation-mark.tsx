import type { ReactNode } from 'react'
import type { Citation } from '#shared/answer.ts'
import { describePlace } from '#shared/place.ts'
import { openSource } from '../state/navigation.ts'
import styles from './markdown.module.css'

export function CitationMark({ number, citations }: { number: number; citations: Citation[] }): ReactNode {
  const citation = citations[number - 1]
  if (!citation) return `[${number}]`
  const place = describePlace(citation)
  return (
    <span className={styles.attached}>
      <button
        type="button"
        className={styles.citation}
        title={place}
        aria-label={`Source ${number}: ${place}`}
        onClick={() => openSource(citation)}
      >
        {number}
      </button>
    </span>
  )
}
