import { Dexie } from 'dexie'
import { z } from 'zod'
import { ENGLISH_EMBEDDER } from './catalogue/pinned.ts'

const schema = z.object({
  embedder: z.string().catch(ENGLISH_EMBEDDER.id),
  chat: z.string().nullable().catch(null),
  /** The chat model that was last asked for. It becomes `chat` once it is downloaded. */
  wanted: z.string().nullable().catch(null),
  /** Counts a software adapter as a GPU, to check the GPU engines on a machine without one. */
  useSoftwareGpu: z.boolean().catch(false),
  /** Why each engine that failed here did so. It is not tried again until the user asks. */
  failedRungs: z.record(z.string(), z.string()).catch({}),
  /** The last measurement of each chat model on this device. */
  speeds: z
    .record(z.string(), z.object({ backend: z.string(), readsPerSecond: z.number(), writesPerSecond: z.number() }))
    .catch({}),
})

export type Preferences = z.infer<typeof schema>

export interface PreferenceStore {
  read(): Promise<Preferences>
  update(change: (current: Preferences) => Partial<Preferences>): Promise<void>
}

/** Choices about models belong to the device, so they lie outside every profile and every backup. */
export function openPreferences(name = 'alcove-models'): PreferenceStore {
  const db = new Dexie(name)
  db.version(1).stores({ preferences: '' })
  const table = db.table<unknown, string>('preferences')
  const read = async (): Promise<Preferences> => schema.parse(Object(await table.get('current')))
  return {
    read,
    update: (change) =>
      db.transaction('rw', table, async () => {
        const current = await read()
        await table.put({ ...current, ...change(current) }, 'current')
      }),
  }
}
