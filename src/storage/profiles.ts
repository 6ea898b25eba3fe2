import { Dexie } from 'dexie'
import { AlcoveError } from '#shared/errors.ts'
import { checkNameIsFree } from '#shared/unique-name.ts'

/** One person's part of this browser. */
export interface Profile {
  id: string
  name: string
  database: string
  /** Databases that a restore replaced. They stay until the user deletes them. */
  replaced: { database: string; at: number; restoredAt?: number }[]
  /** When its database was made from a backup, if it was. */
  restoredAt?: number
  lastBackupAt?: number
}

export interface Registry {
  profiles: Profile[]
  activeId: string
}

export interface Profiles {
  read(): Promise<Registry>
  active(): Promise<Profile>
  create(name: string): Promise<Profile>
  rename(id: string, name: string): Promise<void>
  activate(id: string): Promise<void>
  update(id: string, change: (profile: Profile) => Partial<Profile>): Promise<void>
  /** Deletes it with all its data. The active one cannot be removed. */
  remove(id: string): Promise<void>
}

export function newDatabaseName(): string {
  return `alcove-profile-${crypto.randomUUID()}`
}

export function openProfiles(name = 'alcove-profiles'): Profiles {
  const db = new Dexie(name, { chromeTransactionDurability: 'strict' })
  db.version(1).stores({ registry: '' })
  const table = db.table<Registry, string>('registry')
  const first: Profile = { id: 'first', name: 'Personal', database: `${name}-first`, replaced: [] }
  const read = async (): Promise<Registry> => (await table.get('current')) ?? { profiles: [first], activeId: first.id }
  const change = (next: (registry: Registry) => Partial<Registry>): Promise<void> =>
    db.transaction('rw', table, async () => {
      const registry = await read()
      await table.put({ ...registry, ...next(registry) }, 'current')
    })

  function find({ profiles }: Registry, id: string): Profile {
    const profile = profiles.find((candidate) => candidate.id === id)
    if (profile) return profile
    throw new AlcoveError('not-found', 'That profile no longer exists.')
  }

  return {
    read,
    active: () => read().then((registry) => find(registry, registry.activeId)),
    create: async (profileName) => {
      const profile = { id: crypto.randomUUID(), name: profileName, database: newDatabaseName(), replaced: [] }
      await change(({ profiles }) => {
        checkNameIsFree('profile', profile, profiles)
        return { profiles: [...profiles, profile] }
      })
      return profile
    },
    rename: (id, newName) =>
      change((registry) => {
        const renamed = { ...find(registry, id), name: newName }
        checkNameIsFree('profile', renamed, registry.profiles)
        return { profiles: registry.profiles.map((profile) => (profile.id === id ? renamed : profile)) }
      }),
    activate: (id) => change((registry) => ({ activeId: find(registry, id).id })),
    update: (id, next) =>
      change(({ profiles }) => ({
        profiles: profiles.map((profile) => (profile.id === id ? { ...profile, ...next(profile) } : profile)),
      })),
    remove: async (id) => {
      const registry = await read()
      if (id === registry.activeId)
        throw new AlcoveError('busy', 'This profile is in use. Switch to another one first.')
      const { database, replaced } = find(registry, id)
      for (const owned of [database, ...replaced.map((old) => old.database)]) await Dexie.delete(owned)
      await change(({ profiles }) => ({ profiles: profiles.filter((profile) => profile.id !== id) }))
    },
  }
}
