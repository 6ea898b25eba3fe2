import type { AgendaItem } from './agenda.ts'

/** An entry of a calendar file, in this device's time, as it would stand on the agenda. */
export interface CalendarEvent extends Omit<AgendaItem, 'id' | 'chatId'> {
  /** The same in every export of the calendar. */
  key: string
  location?: string
}
