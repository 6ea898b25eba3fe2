import { MonitorDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../design/button.tsx'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Badge } from '../design/notes.tsx'
import { useStore } from '../state/store.ts'
import { useQuery } from '../state/use-query.ts'
import { installation } from './installation.ts'

export function OfflineSettings(): ReactNode {
  const { offline, install } = useStore(installation)
  const status = useQuery('models.status', undefined, ['models']).data
  const hasChat = status?.models.some(({ role, installed }) => role === 'chat' && installed)
  const missing = status ? 'Not downloaded' : 'Checking'
  const parts = [
    {
      name: 'The app, its file readers and OCR',
      ready: offline === 'ready',
      otherwise: offline === 'storing' ? 'Being stored' : 'This browser did not store it',
    },
    { name: 'Search models', ready: status?.searchReady, otherwise: missing },
    { name: 'Chat model', ready: hasChat, otherwise: missing },
  ]
  return (
    <Section
      title="Offline"
      description={
        install
          ? 'Install Alcove to open it like any other app.'
          : 'To install Alcove, if it is not installed yet, use your browser’s menu.'
      }
      actions={
        install && (
          <Button icon={MonitorDown} onClick={install}>
            Install Alcove
          </Button>
        )
      }
    >
      <CardList aria-label="Offline">
        {parts.map(({ name, ready, otherwise }) => (
          <ListRow
            key={name}
            title={name}
            actions={<Badge tone={ready ? 'accent' : 'neutral'}>{ready ? 'Ready offline' : otherwise}</Badge>}
          />
        ))}
      </CardList>
    </Section>
  )
}
