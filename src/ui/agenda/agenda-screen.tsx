import { CalendarDays, Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { type AgendaItem, describeDays } from '#shared/agenda.ts'
import { Button } from '../design/button.tsx'
import { saveBlob } from '../design/files.ts'
import { Screen, Section } from '../design/layout.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { client } from '../state/client.ts'
import { AgendaRow } from './agenda-row.tsx'
import { ReminderSettings } from './reminder-settings.tsx'
import { useAgenda } from './use-agenda.ts'

function exportCalendar(): void {
  client
    .call('agenda.export', undefined)
    .then((text) => saveBlob(new Blob([text], { type: 'text/calendar' }), 'alcove-agenda.ics'), toastError)
}

export function AgendaScreen(): ReactNode {
  const { data: items, error, today } = useAgenda()
  const isToday = ({ period }: AgendaItem): boolean => period !== undefined && period.start < today.end
  const groups = [
    { title: 'Today', description: describeDays(today), none: 'Nothing is on today.', holds: isToday },
    { title: 'Coming up', none: 'Nothing is coming up.', holds: (item: AgendaItem) => item.period && !isToday(item) },
    { title: 'To do', none: 'Nothing is left to do.', holds: ({ period }: AgendaItem) => !period },
  ]
  const actions = items && items.length > 0 && (
    <Button icon={Download} onClick={exportCalendar}>
      Export as .ics
    </Button>
  )
  return (
    <Screen title="Agenda" description="Appointments, deadlines and to-dos from your notes." actions={actions}>
      <ErrorNote error={error} />
      {items?.length === 0 && (
        <EmptyState icon={CalendarDays} title="Nothing planned yet">
          In a chat, jot something like “dentist next Tuesday at 3pm” or “need to renew my passport”.
        </EmptyState>
      )}
      {items &&
        items.length > 0 &&
        groups.map(({ title, description, none, holds }) => (
          <Section key={title} title={title} description={description}>
            {items.some(holds) ? (
              <VirtualList
                look="framed"
                label={title}
                items={items.filter(holds)}
                keyOf={({ id, period }) => `${id} ${period?.start}`}
              >
                {(item) => <AgendaRow item={item} today={today} />}
              </VirtualList>
            ) : (
              <p className="muted">{none}</p>
            )}
          </Section>
        ))}
      <ReminderSettings />
    </Screen>
  )
}
