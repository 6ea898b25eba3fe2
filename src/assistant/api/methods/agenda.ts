import { z } from 'zod'
import { getDocument } from '#documents/store.ts'
import { notesFor } from '#memory/agenda/from-calendar.ts'
import { openItems } from '#memory/agenda/items.ts'
import { tick, untick } from '#memory/agenda/tick.ts'
import type { AgendaItem } from '#shared/agenda.ts'
import { EVERY_PROJECT } from '#shared/scope.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Host } from '../host.ts'

export interface AgendaMethods {
  /** Each open item once, in date order and the undated last. `from` is the start of the first day; default: today. */
  'agenda.list': Method<{ from?: number } | undefined, AgendaItem[]>
  /** Gives the id to untick. */
  'agenda.tick': Method<{ id: string }, string>
  'agenda.untick': Method<{ id: string }>
  /** How many of a document's calendar events are still to come, and not on the agenda. */
  'agenda.offered': Method<{ documentId: string }, number>
  /** Puts those on it, in the document's project, and gives how many they were. */
  'agenda.addFrom': Method<{ documentId: string }, number>
  /** The text of an `.ics` file. */
  'agenda.export': Method<undefined, string>
}

export function agendaHandlers({ workspace, now }: Host): Handlers<AgendaMethods> {
  async function notes(): Promise<MemoryRow[]> {
    return (await workspace()).memory.all(EVERY_PROJECT)
  }
  async function offered(documentId: string): Promise<MemoryRow[]> {
    const { db, library } = await workspace()
    const { id, projectId } = await getDocument(db, validate(z.string(), documentId))
    return notesFor(db, (await library.content(id)).events ?? [], projectId, now())
  }
  return {
    'agenda.offered': async ({ documentId }) => (await offered(documentId)).length,
    'agenda.addFrom': async ({ documentId }) => {
      const [{ db, memory }, added] = await Promise.all([workspace(), offered(documentId)])
      await db.memories.bulkPut(added)
      void memory.resume()
      return added.length
    },
    'agenda.list': async ({ from = now() } = {}) => openItems(await notes(), from),
    'agenda.tick': async ({ id }) => tick((await workspace()).db, id, now()),
    'agenda.untick': async ({ id }) => untick((await workspace()).db, id),
    'agenda.export': async () => (await import('#memory/agenda/calendar-file.ts')).calendarFile(await notes(), now()),
  }
}
