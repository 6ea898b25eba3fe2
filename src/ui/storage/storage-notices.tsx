import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { navigate } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'

const REMIND_AFTER_MS = 14 * 24 * 3600 * 1000
const WORTH_A_BACKUP = 50
const SNOOZED = 'backup-reminder-snoozed-at'

export function StorageNotices(): ReactNode {
  const { data, error } = useQuery('storage.summary', undefined, ['profiles', 'documents'])
  const [snoozedAt, setSnoozedAt] = useState(Number(localStorage.getItem(SNOOZED)))
  if (error)
    return (
      <Notice
        tone="danger"
        actions={
          <Button size="small" onClick={() => location.reload()}>
            Reload
          </Button>
        }
      >
        {error.message}
      </Notice>
    )
  if (!data) return null
  const {
    counts,
    profile: { lastBackupAt = 0 },
  } = data
  if (
    counts.messages + 5 * counts.documents < WORTH_A_BACKUP ||
    Date.now() - Math.max(lastBackupAt, snoozedAt) < REMIND_AFTER_MS
  )
    return null
  function snooze(): void {
    setSnoozedAt(Date.now())
    localStorage.setItem(SNOOZED, String(Date.now()))
  }
  const actions = (
    <>
      <Button size="small" onClick={() => navigate({ screen: 'settings', tab: 'storage' })}>
        Back up
      </Button>
      <IconButton icon={X} size="small" label="Remind me later" onClick={snooze} />
    </>
  )
  return (
    <Notice actions={actions}>
      This browser has the only copy of your chats and memories.{' '}
      {lastBackupAt ? 'Your last backup is over two weeks old.' : 'You have no backup yet.'}
    </Notice>
  )
}
