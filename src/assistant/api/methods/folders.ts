import { z } from 'zod'
import type { FolderStatus } from '#documents/folder/folders.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { FolderChanges, PickedFolder } from '#shared/folder.ts'
import type { Scope } from '#shared/scope.ts'
import { fileSchema, validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { FolderRow } from '#storage/tables/folders.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'

export interface FolderMethods {
  'folders.add': Method<{ scope: Scope; picked: PickedFolder }, FolderRow & FolderChanges>
  'folders.list': Method<{ scope: Scope }, FolderStatus[]>
  'folders.check': Method<{ id: string; retry?: boolean }, FolderChanges>
  /** For the page, since only it can ask the user for permission. */
  'folders.handle': Method<{ id: string }, FileSystemDirectoryHandle>
  'folders.remove': Method<{ id: string; withDocuments?: boolean }>
}

const id = z.string()
const handle = z.custom<FileSystemDirectoryHandle>(
  (value) => Object(value).kind === 'directory' && typeof Object(value).values === 'function',
)
const files = z.array(z.object({ path: z.string().min(1), file: fileSchema }))
const addSchema = z.object({
  scope: scopeSchema,
  picked: z.custom<PickedFolder>(
    (value) => z.union([z.object({ handle }), z.object({ name: z.string().min(1), files })]).safeParse(value).success,
    'A folder is needed: its handle, or its files with their paths.',
  ),
})

export function folderHandlers({ workspace }: Host): Handlers<FolderMethods> {
  return {
    'folders.add': async (input, { signal }) => {
      const { scope, picked } = validate(addSchema, input)
      return (await workspace()).folders.add(picked, scope, signal)
    },
    'folders.list': async ({ scope }) => (await workspace()).folders.list(validate(scopeSchema, scope)),
    'folders.check': async (input, { signal }) =>
      (await workspace()).folders.check(validate(id, input.id), { retry: input.retry, signal }),
    'folders.handle': async (input) => {
      const kept = await (await workspace()).db.folderHandles.get(input.id)
      if (!kept) throw new AlcoveError('not-found', 'This browser has not kept that folder. Add it again.')
      return kept.handle
    },
    'folders.remove': async (input) =>
      (await workspace()).folders.remove(validate(id, input.id), input.withDocuments === true),
  }
}
