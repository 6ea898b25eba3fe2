import { z } from 'zod'
import { renameDocument, tagDocuments } from '#documents/labels.ts'
import { getDocument } from '#documents/store.ts'
import { AlcoveError } from '#shared/errors.ts'
import { inProject } from '#shared/scope.ts'
import { fileSchema, validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { Host } from '../host.ts'

/** What keeps a library in order. None of it changes a document's id. */
export interface FilingMethods {
  /** Also by an id that it had as a version. */
  'documents.get': Method<{ id: string }, DocumentRow>
  'documents.rename': Method<{ id: string; name: string }>
  'documents.tag': Method<{ ids: string[]; add?: string[]; remove?: string[] }>
  /** Resolves when the new version is fully indexed. If it cannot be read, the old one stays. */
  'documents.replace': Method<{ id: string; file: File; password?: string }, DocumentRow>
  /** Reads its file again. `encoding` is a name that browsers know, such as "windows-1250". */
  'documents.reread': Method<{ id: string; encoding?: string; password?: string }>
}

const id = z.string()
const name = z.string().trim().min(1, 'A document needs a name.').max(255, 'A name can have at most 255 characters.')
const tag = z.string().trim().min(1, 'A tag needs a name.').max(60, 'A tag can have at most 60 characters.')
const renameSchema = z.object({ id, name })
const tagSchema = z.object({ ids: z.array(id), add: z.array(tag).default([]), remove: z.array(tag).default([]) })
const replaceSchema = z.object({ id, file: fileSchema, password: z.string().optional() })
const encoding = z.string().transform((label, context) => {
  try {
    return new TextDecoder(label).encoding
  } catch {
    context.addIssue(`“${label}” is not an encoding that this browser knows. Try one such as “windows-1250”.`)
    return z.NEVER
  }
})
const rereadSchema = z.object({ id, encoding: encoding.optional(), password: z.string().optional() })

export function filingHandlers({ workspace }: Host): Handlers<FilingMethods> {
  return {
    'documents.get': async (input) => getDocument((await workspace()).db, validate(id, input.id)),
    'documents.rename': async (input) => {
      const { id, name } = validate(renameSchema, input)
      const { db } = await workspace()
      await renameDocument(db, await getDocument(db, id), name)
    },
    'documents.tag': async (input) => {
      const { ids, ...change } = validate(tagSchema, input)
      const { db } = await workspace()
      const documents = await Promise.all(ids.map((one) => getDocument(db, one)))
      await tagDocuments(
        db,
        documents.map((document) => document.id),
        change,
      )
    },
    'documents.reread': async (input, { signal }) => {
      const { id, ...given } = validate(rereadSchema, input)
      await (await workspace()).library.reread(id, { ...given, signal })
    },
    'documents.replace': async (input, { signal }) => {
      const { id, file, password } = validate(replaceSchema, input)
      const { db, library } = await workspace()
      const { id: replaces, projectId, notebook } = await getDocument(db, id)
      if (notebook) throw new AlcoveError('invalid-input', 'That is a note, not a file. Edit it in the Notebook.')
      await library.add(file, { replaces, scope: inProject(projectId), password, signal })
      return getDocument(db, replaces)
    },
  }
}
