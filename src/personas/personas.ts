import type { Models } from '#models/types.ts'
import type { Database } from '#storage/database.ts'

export interface PersonasOptions {
  db: Database
  models: Models
  now: () => number
}

export interface Personas {
  /** The first message of a new chat with it, if it has one. Rejects with `not-found` for an unknown persona. */
  greeting(personaId: string): Promise<string | undefined>
  close(): void
}

export function openPersonas(_options: PersonasOptions): Personas {
  return { greeting: async () => undefined, close: () => {} }
}
