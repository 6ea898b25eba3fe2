import { useMemo } from 'react'
import type { DocumentContent } from '#shared/document-content.ts'
import type { AlcoveError } from '#shared/errors.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { Source } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { currentPlace } from './current-place.ts'

interface CurrentSource {
  document?: DocumentRow
  content?: DocumentContent
  error?: AlcoveError
  /** With the document's present id and name, and the place at which its words now stand. */
  citation: Source
  /** The file has changed, and no longer has the cited words. */
  isOutdated: boolean
}

/** What a citation points to today, however its document has been renamed or replaced since. */
export function useCurrentSource(cited: Source): CurrentSource {
  const { data: document } = useQuery('documents.get', { id: cited.documentId }, ['documents'])
  const { data: content, error } = useQuery('documents.content', { id: cited.documentId }, ['contents'])
  const { id = cited.documentId, name = cited.documentName, version, updatedAt } = document ?? {}
  const current = useMemo(() => {
    const named = { ...cited, documentId: id, documentName: name }
    const placed = version && content ? currentPlace(content.blocks, named) : named
    const isOutdated = !placed && updatedAt !== undefined
    // What is left of a quote must not be marked, as if the file still bore it out.
    return { isOutdated, citation: placed ?? (isOutdated ? { ...named, quote: '' } : named) }
  }, [cited, content, id, name, version, updatedAt])
  return { document, content, error, ...current }
}
