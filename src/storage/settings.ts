import type { z } from 'zod'
import { validate } from '#shared/validate.ts'
import type { Database } from './database.ts'

/** A group of a profile's settings. Each domain defines its own. */
export interface Settings<Value> {
  read(db: Database): Promise<Value>
  update(db: Database, change: Partial<Value>): Promise<void>
  reset(db: Database): Promise<void>
}

export function defineSettings<Value extends object>(
  key: string,
  schema: z.ZodType<Value>,
  defaults: Value,
): Settings<Value> {
  // Only what the user changed is stored, so that a better default reaches everyone else.
  const changes = async (db: Database): Promise<object> => Object((await db.settings.get(key))?.value)
  return {
    read: async (db) => schema.safeParse({ ...defaults, ...(await changes(db)) }).data ?? defaults,
    update: (db, change) =>
      db.transaction('rw', db.settings, async () => {
        const value = { ...(await changes(db)), ...change }
        validate(schema, { ...defaults, ...value })
        await db.settings.put({ key, value })
      }),
    reset: (db) => db.settings.delete(key),
  }
}
