import { type ReactNode, useState } from 'react'
import { type AgendaItem, describeClock } from '#shared/agenda.ts'
import { Dialog } from '../design/dialog.tsx'
import { Select, TextField } from '../design/fields.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import styles from './agenda.module.css'

const REPEATS = [
  { value: 'never', label: 'Never' },
  { value: 'day', label: 'Daily' },
  { value: 'week', label: 'Weekly' },
  { value: 'month', label: 'Monthly' },
  { value: 'year', label: 'Yearly' },
] as const

/** As a date field wants it, in local time. */
function isoDay(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export function EditItem({ item, onClose }: { item: AgendaItem; onClose(): void }): ReactNode {
  const [title, setTitle] = useState(item.title)
  const [day, setDay] = useState(item.period ? isoDay(item.period.start) : '')
  const [time, setTime] = useState(item.minutes === undefined ? '' : describeClock(item.minutes))
  const [every, setEvery] = useState<(typeof REPEATS)[number]['value']>(item.repeat?.every ?? 'never')
  const save = useAction(async () => {
    const [hours = 0, minutes = 0] = time.split(':').map(Number)
    const agenda = {
      title,
      day: day ? Date.parse(`${day}T12:00`) : undefined,
      minutes: time ? hours * 60 + minutes : undefined,
      every: every === 'never' ? undefined : every,
    }
    await client.call('memory.update', { id: item.id, change: { agenda } })
    onClose()
  })
  return (
    <Dialog
      title="Edit"
      description="With no day, it is a to-do."
      action={{ label: 'Save', pending: save.pending }}
      onClose={onClose}
      onSubmit={save.run}
    >
      <TextField label="What" value={title} onChange={setTitle} />
      <div className={styles.when}>
        <TextField label="Day" type="date" value={day} onChange={setDay} />
        <TextField label="Time" type="time" value={time} disabled={!day} onChange={setTime} />
        <Select label="Repeats" value={every} options={REPEATS} disabled={!day} onChange={setEvery} />
      </div>
      <ErrorNote error={save.error} />
    </Dialog>
  )
}
