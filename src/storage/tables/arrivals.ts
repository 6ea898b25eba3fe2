import type { Table } from 'dexie'
import type { Scope } from '#shared/scope.ts'

/** A file that is being added, kept until it has been read so that a closed tab can go on with it. It is not backed up. */
export interface ArrivalRow {
  id: string
  name: string
  blob: Blob
  destination: { scope: Scope; replaces?: string }
  /** Rises from one file to the next. */
  order: number
  /** How often its reading has been begun again. */
  restarts: number
}

export interface ArrivalTables {
  arrivals: Table<ArrivalRow, string>
}
