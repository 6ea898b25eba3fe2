import { z } from 'zod'
import { addNote, editNote, getNote, type NotebookNote } from '#documents/notebook/notebook.ts'
import type { Citation } from '#shared/answer.ts'
import type { Scope } from '#shared/scope.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'

/** A note is a document too: `documents.move`, `documents.tag` and `documents.remove` take its id. */
export interface NotebookMethods {
  /** Resolves when it is stored, and can be found by keyword. */
  'notebook.add': Method<{ scope: Scope; title?: string; markdown: string; citations?: Citation[] }, NotebookNote>
  /** The last edited first. */
  'notebook.list': Method<{ scope: Scope }, NotebookNote[]>
  'notebook.get': Method<{ id: string }, NotebookNote>
  /** Rejects as `conflict` unless `version` is the note's own. */
  'notebook.edit': Method<{ id: string; version?: number; title?: string; markdown?: string }, NotebookNote>
}

const id = z.string()
const title = z.string().max(255, 'A title can have at most 255 characters.').optional()
const markdown = z.string().max(1_000_000, 'A note can have at most a million characters. Add a longer text as a file.')
const citation = z.looseObject({ documentId: id, documentName: z.string(), quote: z.string() })
const addSchema = z.object({ scope: scopeSchema, title, markdown, citations: z.array(citation).default([]) })
const editSchema = z.object({ id, version: z.int().optional(), title, markdown: markdown.optional() })

export function notebookHandlers({ workspace, now }: Host): Handlers<NotebookMethods> {
  async function indexing(saving: Promise<NotebookNote>): Promise<NotebookNote> {
    const note = await saving
    void (await workspace()).library.resume()
    return note
  }
  return {
    'notebook.add': async (input) => {
      const { scope, ...content } = validate(addSchema, input)
      return indexing(addNote((await workspace()).db, scope, content, now()))
    },
    'notebook.list': async ({ scope }) => {
      const { db, library } = await workspace()
      const ids = (await library.list(validate(scopeSchema, scope))).flatMap((one) => (one.notebook ? one.id : []))
      return (await Promise.all(ids.map((one) => getNote(db, one)))).sort((a, b) => b.updatedAt - a.updatedAt)
    },
    'notebook.get': async (input) => getNote((await workspace()).db, validate(id, input.id)),
    'notebook.edit': async (input) => {
      const { id, version, ...change } = validate(editSchema, input)
      return indexing(editNote((await workspace()).db, { id, version }, change, now()))
    },
  }
}
