import type { ReactNode } from 'react'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { formatCount } from '../design/format.ts'
import { Notice } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

const ACTION = 'Add to the agenda'

const describe = (count: number): string => `${formatCount(count, 'coming event')} that your agenda lacks.`

function accept(documentId: string): void {
  client
    .call('agenda.addFrom', { documentId })
    .then((count) => toast(`Put ${formatCount(count, 'event')} on your agenda`), toastError)
}

/** For a calendar in the library. */
export function AgendaOffer({ document: { id } }: { document: DocumentRow }): ReactNode {
  const count = useQuery('agenda.offered', { documentId: id }, ['contents', 'memories']).data
  if (!count) return null
  const action = (
    <Button size="small" onClick={() => accept(id)}>
      {ACTION}
    </Button>
  )
  return (
    <Notice tone="accent" actions={action}>
      It has {describe(count)}
    </Notice>
  )
}

/** For one that has just been added, on whatever screen. */
export async function offerEvents({ id, name }: DocumentRow): Promise<void> {
  const count = await client.call('agenda.offered', { documentId: id })
  if (count > 0) toast(`“${name}” has ${describe(count)}`, { label: ACTION, onClick: () => accept(id) })
}
