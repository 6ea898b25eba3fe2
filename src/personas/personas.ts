import type { Models } from '#models/types.ts'
import type { Character } from '#shared/character.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Database } from '#storage/database.ts'
import type { PersonaAccess, PersonaFileRow, PersonaRow } from '#storage/tables/personas.ts'
import { BUILT_IN } from './built-in.ts'
import { type LoreIndex, openLoreIndex } from './lore/lore-index.ts'
import { fillMacros } from './prompt/macros.ts'
import { macrosOf } from './prompt/persona-prompt.ts'

export interface PersonasOptions {
  db: Database
  models: Models
  now: () => number
}

export type PersonaChange = Partial<Character & PersonaAccess>

export interface Personas extends LoreIndex {
  list(): Promise<PersonaRow[]>
  get(id: string): Promise<PersonaRow>
  /** A new persona sees nothing of the profile until the user allows it. */
  add(character: Character, files?: Omit<PersonaFileRow, 'personaId'>): Promise<PersonaRow>
  /** `from` is what the fields held when the user began: if one differs now, it rejects as `busy`. Gives the new `updatedAt`. */
  update(id: string, change: PersonaChange, from?: PersonaChange): Promise<number>
  /** With its chats, memories and adapters, which nothing else may see. */
  remove(id: string): Promise<void>
  /** The first message of a new chat with it, if it has one. */
  greeting(personaId: string, chatId: string): Promise<string | undefined>
}

const SEEDED = 'built-in personas added'

export function openPersonas({ db, models, now }: PersonasOptions): Personas {
  function rowOf(id: string, character: Character): PersonaRow {
    return {
      ...character,
      seesProfileMemories: false,
      userName: '',
      projectIds: [],
      documentIds: [],
      id,
      createdAt: now(),
      updatedAt: now(),
    }
  }

  async function get(id: string): Promise<PersonaRow> {
    const persona = await db.personas.get(id)
    if (persona) return persona
    throw new AlcoveError('not-found', `There is no persona with the id "${id}". It may have been deleted.`)
  }

  return {
    ...openLoreIndex(db, models),
    get,
    list: async () => {
      if (!(await db.settings.get(SEEDED))) {
        await db.transaction('rw', [db.settings, db.personas], async () => {
          await db.personas.bulkPut(Object.entries(BUILT_IN).map(([id, character]) => rowOf(id, character)))
          await db.settings.put({ key: SEEDED, value: true })
        })
      }
      return db.personas.toCollection().sortBy('name')
    },
    add: (character, files) =>
      db.transaction('rw', [db.personas, db.personaFiles], async () => {
        const row = rowOf(crypto.randomUUID(), character)
        await db.personas.add(row)
        await db.personaFiles.add({ ...files, personaId: row.id })
        return row
      }),
    update: (id, change, from) =>
      db.transaction('rw', db.personas, async () => {
        const old = await get(id)
        if (JSON.stringify({ ...old, ...from }) !== JSON.stringify(old))
          throw new AlcoveError('busy', 'This was changed in another tab meanwhile, so your change is not saved.')
        const updatedAt = Math.max(now(), old.updatedAt + 1)
        await db.personas.put({ ...old, ...change, id, updatedAt })
        return updatedAt
      }),
    remove: (personaId) =>
      db.transaction('rw', db.tables, async () => {
        const chats = await db.chats.where({ personaId }).primaryKeys()
        await Promise.all([db.messages, db.traces].map((table) => table.where('chatId').anyOf(chats).delete()))
        await db.memories.filter((memory) => memory.personaId === personaId).delete()
        await Promise.all([
          db.chats.bulkDelete(chats),
          db.personas.delete(personaId),
          db.personaFiles.delete(personaId),
          db.trainings.delete(personaId),
          db.adapters.where({ personaId }).delete(),
        ])
      }),
    greeting: async (personaId, chatId) => {
      const persona = await get(personaId)
      const greetings = persona.greetings.filter((text) => text.trim())
      const greeting = greetings[(await db.chats.where({ personaId }).count()) % greetings.length]
      return greeting && fillMacros(greeting, macrosOf(persona, chatId))
    },
  }
}
