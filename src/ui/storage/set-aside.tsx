import type { ReactNode } from 'react'
import type { StorageSummary } from '#assistant/api/methods/storage.ts'
import type { Contents } from '#storage/contents.ts'
import { Button } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { formatCount, formatDateTime } from '../design/format.ts'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

function describe({ counts, latestChat, restoredAt }: Contents & { restoredAt?: number }): string {
  const { documents, chats, memories } = counts
  return [
    `${formatCount(documents, 'document')}, ${formatCount(chats, 'chat')}, ${formatCount(memories, 'memory', 'memories')}.`,
    latestChat && `Latest chat: “${latestChat.title}”, ${formatDateTime(latestChat.at)}.`,
    restoredAt && `Restored from a backup on ${formatDateTime(restoredAt)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function drop(database: string, description: string): Promise<void> {
  if (await confirm({ title: 'Delete this data for good?', description, action: 'Delete', danger: true }))
    await client.call('backup.dropReplaced', { database }).catch(toastError)
}

/** Going back swaps two copies, so either may be the user's own. Each is named by its dates and what it holds. */
export function SetAside({ inUse }: { inUse: StorageSummary }): ReactNode {
  const { data: replaced = [], error } = useQuery('backup.replaced', undefined, ['profiles'])
  if (replaced.length === 0) return <ErrorNote error={error} />
  return (
    <Section title="Set aside" description="Going back sets aside what is in use now, so nothing is lost either way.">
      <CardList>
        <ListRow title="In use now" detail={describe({ ...inUse, restoredAt: inUse.profile.restoredAt })} />
        {replaced.toReversed().map(({ database, at, ...contents }) => (
          <ListRow
            key={database}
            title={`In use until ${formatDateTime(at)}`}
            detail={describe(contents)}
            actions={
              <>
                <Button size="small" onClick={() => client.call('backup.goBack', { database }).catch(toastError)}>
                  Go back to it
                </Button>
                <Button size="small" variant="danger" onClick={() => drop(database, describe(contents))}>
                  Delete
                </Button>
              </>
            }
          />
        ))}
      </CardList>
    </Section>
  )
}
