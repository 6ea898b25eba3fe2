import { type ReactNode, useState } from 'react'
import { describePosition } from '#shared/place.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { formatCount } from '../design/format.ts'
import { CardList } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { useQuery } from '../state/use-query.ts'

const PAGE = 50

export function PassagesDialog({
  document: { id, name, format, passageCount },
  onClose,
}: {
  document: DocumentRow
  onClose: () => void
}): ReactNode {
  const { data: passages = [], error } = useQuery('documents.passages', { id }, ['passages'])
  const [shown, setShown] = useState(PAGE)
  return (
    <Dialog
      wide
      title={name}
      description={`Read as ${format.toUpperCase()} and split into ${formatCount(passageCount, 'passage')}.`}
      onClose={onClose}
    >
      <ErrorNote error={error} />
      <CardList>
        {passages.slice(0, shown).map(({ index, headings, text, ...position }) => (
          <ListRow
            key={index}
            title={[describePosition(position), ...headings].filter(Boolean).join(' › ') || `Passage ${index + 1}`}
            detail={
              <p dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
                {text}
              </p>
            }
          />
        ))}
      </CardList>
      {passages.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Dialog>
  )
}
