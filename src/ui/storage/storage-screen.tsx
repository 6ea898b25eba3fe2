import type { ReactNode } from 'react'
import { formatBytes, formatDateTime } from '../design/format.ts'
import { Section } from '../design/layout.tsx'
import { Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { useQuery } from '../state/use-query.ts'
import { BackupCard } from './backup-card.tsx'
import { SetAside } from './set-aside.tsx'
import { useBrowserStorage } from './use-browser-storage.ts'

export function StorageScreen(): ReactNode {
  const summary = useQuery('storage.summary', undefined, ['profiles', 'documents', 'chats', 'memories']).data
  const lastBackupAt = summary?.profile.lastBackupAt
  const storage = useBrowserStorage()
  return (
    <>
      {storage && (
        <Section title="Space">
          <Progress
            label={`${formatBytes(storage.usage)} used`}
            detail={`of ${formatBytes(storage.quota)}`}
            value={storage.usage / (storage.quota || 1)}
          />
          <Notice tone={storage.persisted ? 'accent' : 'warning'}>
            {storage.persisted
              ? 'The browser has agreed to keep this data until you delete it.'
              : 'The browser may clear this data if the disk fills up. Installing Alcove makes that less likely; a backup makes it harmless.'}
          </Notice>
        </Section>
      )}
      <Section
        title="Backup"
        description={`One file with this profile’s documents, chats, memories and personas. ${lastBackupAt ? `Last made ${formatDateTime(lastBackupAt)}.` : 'None has been made yet.'}`}
      >
        <BackupCard />
      </Section>
      {summary && <SetAside inUse={summary} />}
    </>
  )
}
