import { Brain } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ListedMemory } from '#assistant/api/methods/memory.ts'
import { fold } from '#language/words.ts'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { SearchField } from '../design/fields.tsx'
import { Row, Screen } from '../design/layout.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { Segmented } from '../design/toggles.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { useQuery } from '../state/use-query.ts'
import { ChatImport } from './chat-import.tsx'
import styles from './memory.module.css'
import { MemoryControls } from './memory-controls.tsx'
import { MemoryItem } from './memory-item.tsx'

const FILTERS = [
  { value: 'all', label: 'Current' },
  { value: 'semantic', label: 'Facts' },
  { value: 'procedural', label: 'Instructions' },
  { value: 'episodic', label: 'Dated' },
  { value: 'history', label: 'History' },
] as const

export function MemoryScreen(): ReactNode {
  const { data: memories, error } = useQuery('memory.list', { scope: WHOLE_PROFILE }, ['memories'])
  const owners = [
    ...(useQuery('projects.list', undefined, ['projects']).data ?? []),
    ...(useQuery('personas.list', undefined, ['personas']).data ?? []),
  ]
  const [query, setQuery] = useState('')
  const [filter, setFilter] = useState<(typeof FILTERS)[number]['value']>('all')
  const wanted = fold(query).split(/\s+/)
  const matches = ({ ended, kind, text }: ListedMemory): boolean =>
    (filter === 'history' ? ended !== undefined : !ended && (filter === 'all' || kind === filter)) &&
    wanted.every((word) => fold(text).includes(word))
  const urgency = ({ pending, pinned }: ListedMemory): number => Number(pending ?? false) * 2 + Number(pinned ?? false)
  const listed = memories?.filter(matches).sort((a, b) => urgency(b) - urgency(a) || b.at - a.at) ?? []
  return (
    <Screen title="Memory" description="Your own words, kept from chat to chat.">
      <ErrorNote error={error} />
      {memories?.length === 0 && (
        <EmptyState icon={Brain} title="Nothing remembered yet">
          In a chat, say something like “I prefer short answers” or “We decided to launch in June”.
        </EmptyState>
      )}
      {memories && memories.length > 0 && (
        <>
          <Row>
            <SearchField className={styles.search} label="Search memories" value={query} onChange={setQuery} />
            <Segmented label="Show" value={filter} options={FILTERS} onChange={setFilter} />
          </Row>
          {listed.length === 0 ? (
            <p className="muted">No memory matches.</p>
          ) : (
            <VirtualList look="framed" label="Memories" items={listed} keyOf={({ id }) => id}>
              {(memory) => (
                <MemoryItem
                  memory={memory}
                  all={memories}
                  owner={owners.find(({ id }) => id === (memory.personaId ?? memory.projectId))?.name}
                />
              )}
            </VirtualList>
          )}
        </>
      )}
      <MemoryControls memories={memories ?? []} />
      <ChatImport />
    </Screen>
  )
}
