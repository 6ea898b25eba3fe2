import type { ReactNode } from 'react'
import { describePosition } from '#shared/place.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Dialog } from '../design/dialog.tsx'
import { formatCount } from '../design/format.ts'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { useQuery } from '../state/use-query.ts'

export function PassagesDialog({
  document: { id, name, format, passageCount },
  onClose,
}: {
  document: DocumentRow
  onClose: () => void
}): ReactNode {
  const { data: passages = [], error } = useQuery('documents.passages', { id }, ['passages'])
  return (
    <Dialog
      wide
      title={name}
      description={`Read as ${format.toUpperCase()} and split into ${formatCount(passageCount, 'passage')}.`}
      onClose={onClose}
    >
      <ErrorNote error={error} />
      <VirtualList label="Passages" items={passages} keyOf={({ index }) => index} rowHeight={160}>
        {({ index, headings, text, ...position }) => (
          <ListRow
            as="div"
            title={[describePosition(position), ...headings].filter(Boolean).join(' › ') || `Passage ${index + 1}`}
            detail={
              <p dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
                {text}
              </p>
            }
          />
        )}
      </VirtualList>
    </Dialog>
  )
}
