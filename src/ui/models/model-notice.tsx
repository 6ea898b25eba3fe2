import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { formatBytes } from '../design/format.ts'
import { Notice } from '../design/notes.tsx'
import { useQuery } from '../state/use-query.ts'
import { install } from './install.tsx'

/** Why an engine was given up, with the next one on offer. */
export function ModelNotice(): ReactNode {
  const { notice, models = [] } = useQuery('models.status', undefined, ['models']).data ?? {}
  const [dismissed, setDismissed] = useState<string>()
  if (!notice || notice.message === dismissed) return null
  const offer = models.find(({ id }) => id === notice.offer)
  const actions = (
    <>
      {offer && (
        <Button size="small" onClick={() => install({ chat: offer.id })}>
          Download {offer.name} ({formatBytes(offer.downloadBytes)})
        </Button>
      )}
      <Button
        size="small"
        onClick={() => install({ chat: models.find(({ role, chosen }) => role === 'chat' && chosen)?.id })}
      >
        Try again
      </Button>
      <IconButton icon={X} size="small" label="Dismiss" onClick={() => setDismissed(notice.message)} />
    </>
  )
  return (
    <Notice tone="warning" actions={actions}>
      {notice.message}
    </Notice>
  )
}
