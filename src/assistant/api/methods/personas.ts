import { z } from 'zod'
import type { ExportFormat } from '#personas/cards/export-file.ts'
import type { ImportedFile } from '#personas/cards/import-file.ts'
import type { PersonaChange } from '#personas/personas.ts'
import { blankCharacter } from '#shared/character.ts'
import { fileSchema, validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { PersonaRow } from '#storage/tables/personas.ts'
import type { Host } from '../host.ts'

export interface PersonaMethods {
  'personas.list': Method<undefined, PersonaRow[]>
  'personas.get': Method<{ id: string }, PersonaRow>
  'personas.create': Method<{ name: string }, PersonaRow>
  'personas.update': Method<{ id: string; change: PersonaChange; from?: PersonaChange }, number>
  'personas.remove': Method<{ id: string }>
  'personas.picture': Method<{ id: string }, Blob | undefined>
  'personas.setPicture': Method<{ id: string; file: File }>
  'personas.import': Method<{ file: File }, { id: string; name: string }>
  /** Adds the lore of a card or a world-info file to a persona's own. */
  'personas.importLore': Method<{ id: string; file: File }>
  'personas.export': Method<{ id: string; format: ExportFormat }, File>
}

const nameSchema = z
  .string()
  .trim()
  .min(1, 'A persona needs a name.')
  .max(200, 'A persona’s name can have at most 200 characters.')

export function personaHandlers({ workspace }: Host): Handlers<PersonaMethods> {
  const read = async (file: File): Promise<ImportedFile> =>
    (await import('#personas/cards/import-file.ts')).readPersonaFile(validate(fileSchema, file))
  return {
    'personas.list': async () => (await workspace()).personas.list(),
    'personas.get': async ({ id }) => (await workspace()).personas.get(id),
    'personas.create': async ({ name }) => (await workspace()).personas.add(blankCharacter(validate(nameSchema, name))),
    'personas.update': async ({ id, change, from }) => {
      validate(nameSchema.optional(), change.name)
      return (await workspace()).personas.update(id, change, from)
    },
    'personas.remove': async ({ id }) => {
      const { personas, memory } = await workspace()
      await personas.remove(id)
      await memory.resume()
    },
    'personas.picture': async ({ id }) => (await (await workspace()).db.personaFiles.get(id))?.picture,
    'personas.setPicture': async ({ id, file }) => {
      const { db } = await workspace()
      const picture = await (await import('#personas/cards/picture.ts')).toPortrait(file)
      await db.personaFiles.put({ ...(await db.personaFiles.get(id)), personaId: id, picture })
    },
    'personas.import': async ({ file }) => {
      const { personas } = await workspace()
      const { character, ...files } = await read(file)
      const { id, name } = await personas.add(character, files)
      return { id, name }
    },
    'personas.importLore': async ({ id, file }) => {
      const { personas } = await workspace()
      const { character } = await read(file)
      const { lore } = await personas.get(id)
      await personas.update(
        id,
        {
          lore: { ...character.lore, ...lore, entries: [...lore.entries, ...character.lore.entries] },
        },
        { lore },
      )
    },
    'personas.export': async ({ id, format }) => {
      const { db, personas } = await workspace()
      const { writePersonaFile } = await import('#personas/cards/export-file.ts')
      return writePersonaFile({ ...(await db.personaFiles.get(id)), character: await personas.get(id) }, format)
    },
  }
}
