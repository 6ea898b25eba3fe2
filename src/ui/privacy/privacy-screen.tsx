import type { ReactNode } from 'react'
import { Button } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { formatBytes, formatCount } from '../design/format.ts'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { useQuery } from '../state/use-query.ts'
import { requestErase } from './erase.ts'

export function PrivacyScreen(): ReactNode {
  const summary = useQuery('storage.summary', undefined, ['documents', 'chats', 'memories', 'personas'])
  const counts = summary.data?.counts
  const installed = useQuery('models.status', undefined, ['models']).data?.models.filter((model) => model.installed)
  const stored = counts && [
    formatCount(counts.documents, 'document'),
    formatCount(counts.chats, 'chat'),
    formatCount(counts.messages, 'message'),
    formatCount(counts.memories, 'memory', 'memories'),
    formatCount(counts.personas, 'persona'),
  ]
  const holdings = stored ? `This profile has ${stored.join(', ')}. ` : ''
  async function erase(): Promise<void> {
    const description =
      'Every profile’s documents, chats, memories and personas, and all models, are deleted from this browser. This cannot be undone.'
    if (await confirm({ title: 'Erase everything?', description, action: 'Erase everything', danger: true }))
      await requestErase()
  }
  return (
    <>
      <Section
        title="Stored in this browser"
        description={`${holdings}Nothing you store is sent anywhere. It is not encrypted: anyone who can use this browser can read it.`}
      >
        <ErrorNote error={summary.error} />
      </Section>
      <Section
        title="Downloaded"
        description={
          installed?.length !== 0
            ? 'Alcove downloads models, and nothing else. Their host sees your address and which files were fetched.'
            : 'No model has been downloaded.'
        }
      >
        {installed && installed.length > 0 && (
          <CardList>
            {installed.map(({ id, source, downloadBytes }) => (
              <ListRow key={id} title={id} detail={`${formatBytes(downloadBytes)}, published at ${source}`} />
            ))}
          </CardList>
        )}
      </Section>
      <Section
        title="Erase everything"
        description="Leaves this browser as if Alcove had never been used."
        actions={
          <Button variant="danger" onClick={erase}>
            Erase everything
          </Button>
        }
      />
    </>
  )
}
