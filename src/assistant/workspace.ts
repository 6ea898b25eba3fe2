import type { Database } from '#storage/database.ts'

/** One profile's database and the services over it. */
export interface Workspace {
  db: Database
}
