import { describeWhen } from '#shared/agenda.ts'
import type { CalendarEvent } from '#shared/calendar-event.ts'
import { digest } from '#shared/hash.ts'
import type { Database } from '#storage/database.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { openItems } from './items.ts'

/**
 * Notes for the events that are still to come and not on the agenda. An event has the same note in every export of its
 * calendar, so none is there twice, and what the user has since changed or ticked stays so.
 */
export async function notesFor(
  db: Database,
  events: CalendarEvent[],
  projectId: string | undefined,
  at: number,
): Promise<MemoryRow[]> {
  const notes = new Map(events.map((event) => noteOf(event, projectId, at)).map((note) => [note.id, note]))
  const toCome = [...notes.values()].filter((note) => openItems([note], at).length > 0)
  const stored = await db.memories.bulkGet(toCome.map(({ id }) => id))
  return toCome.filter((note, index) => isNews(note, stored[index]))
}

function isNews(note: MemoryRow, stored: MemoryRow | undefined): boolean {
  if (!stored) return true
  const skipped = ({ schedule }: MemoryRow): string => String(schedule?.repeat?.except)
  return !stored.ended && stored.edits.length === 0 && (stored.text !== note.text || skipped(stored) !== skipped(note))
}

function noteOf(event: CalendarEvent, projectId: string | undefined, at: number): MemoryRow {
  const { key, title, location, isTask, period, minutes, repeat } = event
  const id = `event-${digest(`${projectId} ${key}`)}`
  const text = [title, describeWhen({ ...event, id }), location && `at ${location}`].filter(Boolean).join(', ')
  const label = isTask ? 'to-do' : 'event'
  return { id, label, text, at, repeats: [], edits: [], period, schedule: { title, minutes, repeat }, projectId }
}
