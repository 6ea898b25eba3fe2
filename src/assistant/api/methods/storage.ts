import { Dexie } from 'dexie'
import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import { type Contents, contentsOf } from '#storage/contents.ts'
import { openDatabase } from '#storage/database.ts'
import type { Profile, Registry } from '#storage/profiles.ts'
import type { Host } from '../host.ts'

export interface StorageSummary extends Contents {
  profile: Profile
}

type Replaced = Profile['replaced'][number]

export interface StorageMethods {
  'backup.export': Method<{ passphrase?: string }, Blob>
  'backup.restore': Method<{ file: Blob; passphrase?: string }>
  /** The databases that restores have set aside. */
  'backup.replaced': Method<undefined, (Replaced & Contents)[]>
  /** Deletes a database that a restore replaced. */
  'backup.dropReplaced': Method<{ database: string }>
  /** Swaps the profile's database with one that a restore replaced. */
  'backup.goBack': Method<{ database: string }>
  'storage.summary': Method<undefined, StorageSummary>
  'profiles.list': Method<undefined, Registry>
  'profiles.create': Method<{ name: string }>
  'profiles.rename': Method<{ id: string; name: string }>
  'profiles.activate': Method<{ id: string }>
  'profiles.remove': Method<{ id: string }>
}

const passphraseSchema = z.string().min(1, 'A passphrase cannot be empty.').optional()
const restoreSchema = z.object({
  file: z.instanceof(Blob, { error: 'A Blob is needed.' }),
  passphrase: z.string().optional(),
})
const nameSchema = z
  .string()
  .trim()
  .min(1, 'A profile needs a name.')
  .max(60, 'A profile’s name can have at most 60 characters.')

function replacedIn({ replaced }: Profile, database: string): Replaced {
  const found = replaced.find((old) => old.database === database)
  if (found) return found
  throw new AlcoveError('not-found', 'That data is no longer set aside. It is in use, or has been deleted.')
}

export function storageHandlers({
  workspace,
  profiles,
  profileChanged,
  announce,
  exclusive,
  now,
}: Host): Handlers<StorageMethods> {
  const changed = (): void => announce('profiles')
  /** One tab at a time, or one could delete the database that another has just gone back to. */
  const withReplaced = <Result>(work: (profile: Profile) => Promise<Result>): Promise<Result> =>
    exclusive('data set aside', async () => work(await profiles.active()))
  return {
    'backup.export': async ({ passphrase }, { signal }) => {
      const [{ db }, { id }] = await Promise.all([workspace(), profiles.active()])
      const { exportBackup } = await import('#storage/backup/backup.ts')
      const backup = await exportBackup(db, {
        passphrase: validate(passphraseSchema, passphrase),
        now: now(),
        signal,
      })
      await profiles.update(id, () => ({ lastBackupAt: now() })).then(changed)
      return backup
    },
    'backup.restore': async (input, { signal }) => {
      const { file, passphrase } = validate(restoreSchema, input)
      const { restoreBackup } = await import('#storage/backup/backup.ts')
      await restoreBackup(profiles, file, { passphrase, now: now(), signal })
      await profileChanged()
      const { library, memory } = await workspace()
      await Promise.all([library.resume(), memory.resume()])
    },
    'backup.replaced': () =>
      withReplaced(({ replaced }) =>
        Promise.all(
          replaced.map(async (old) => {
            const db = await openDatabase(old.database)
            return { ...old, ...(await contentsOf(db).finally(() => db.close())) }
          }),
        ),
      ),
    'backup.dropReplaced': ({ database }) =>
      withReplaced(async (profile) => {
        await Dexie.delete(replacedIn(profile, database).database)
        await profiles.update(profile.id, ({ replaced }) => ({
          replaced: replaced.filter((old) => old.database !== database),
        }))
        changed()
      }),
    'backup.goBack': ({ database: wanted }) =>
      withReplaced(async ({ id }) => {
        await profiles.update(id, (profile) => {
          const { database, replaced, restoredAt } = profile
          const chosen = replacedIn(profile, wanted)
          const others = replaced.filter((old) => old !== chosen)
          return {
            database: wanted,
            restoredAt: chosen.restoredAt,
            replaced: [...others, { database, at: now(), restoredAt }],
          }
        })
        await profileChanged()
      }),
    'storage.summary': async () => ({
      ...(await contentsOf((await workspace()).db)),
      profile: await profiles.active(),
    }),
    'profiles.list': profiles.read,
    'profiles.create': async ({ name }) => {
      await profiles.activate((await profiles.create(validate(nameSchema, name))).id)
      await profileChanged()
    },
    'profiles.rename': async ({ id, name }) => profiles.rename(id, validate(nameSchema, name)).then(changed),
    'profiles.activate': ({ id }) => profiles.activate(id).then(profileChanged),
    'profiles.remove': ({ id }) => profiles.remove(id).then(changed),
  }
}
