import type { ReactNode } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { Button } from '../design/button.tsx'
import { formatDate } from '../design/format.ts'
import { Notice } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

/** Offers to replace a document when another of the same name arrives. Until then both are searched. */
export function NewVersions(): ReactNode {
  const documents = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents']).data ?? []
  return documents.map(({ id, name, mayReplace }) => {
    const older = mayReplace && documents.find((other) => other.id === mayReplace)
    if (!older) return null
    const decide = (replace: boolean) => () => client.call('documents.settleVersion', { id, replace }).catch(toastError)
    const actions = (
      <>
        <Button size="small" onClick={decide(true)}>
          Replace the old one
        </Button>
        <Button size="small" onClick={decide(false)}>
          Keep both
        </Button>
      </>
    )
    return (
      <Notice key={id} tone="accent" actions={actions}>
        “{name}” differs from the one that you added on {formatDate(older.addedAt)}.
      </Notice>
    )
  })
}
