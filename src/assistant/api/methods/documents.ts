import { z } from 'zod'
import { type Chunking, chunkingSettings } from '#documents/chunking/settings.ts'
import type { LibraryActivity } from '#documents/library.ts'
import { cite } from '#documents/passage-text.ts'
import { rankPassages } from '#documents/rank.ts'
import { relevantPassages } from '#documents/relevant.ts'
import { documentNotFound, getDocument } from '#documents/store.ts'
import { settleVersion } from '#documents/versions.ts'
import type { Place } from '#shared/answer.ts'
import type { DocumentContent } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import type { Scope } from '#shared/scope.ts'
import { fileSchema, validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { DocumentRow, PassageRow } from '#storage/tables/documents.ts'
import { mendSlips } from '../../understand/mend-slips.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'

export interface DocumentMethods {
  /** For an archive, the result is the first document in it. */
  'documents.add': Method<{ scope: Scope; file: File; password?: string }, DocumentRow>
  'documents.retry': Method<{ arrivalId: string; password?: string }>
  'documents.dismiss': Method<{ arrivalId: string }>
  'documents.activity': Method<undefined, LibraryActivity>
  'documents.resume': Method
  'documents.list': Method<{ scope: Scope }, DocumentRow[]>
  'documents.read': Method<{ id: string }, { page?: number; text: string }[]>
  'documents.content': Method<{ id: string }, DocumentContent>
  'documents.passages': Method<{ id: string }, PassageRow[]>
  'documents.original': Method<{ id: string }, Blob>
  /** The nearest passages. With `onlyRelevant`, just those that match, which may be none. */
  'documents.search': Method<z.input<typeof searchSchema> & { scope: Scope }, (Place & { text: string })[]>
  'documents.move': Method<{ id: string; projectId: string | undefined }>
  'documents.settleVersion': Method<{ id: string; replace: boolean }>
  'documents.remove': Method<{ id: string }>
  'documents.chunking': Method<undefined, Chunking>
  'documents.setChunking': Method<Partial<Chunking>>
}

const addSchema = z.object({
  file: fileSchema,
  password: z.string().optional(),
  scope: scopeSchema,
})
const searchSchema = z.object({
  scope: scopeSchema,
  query: z.string(),
  limit: z.int().min(1).default(10),
  documentIds: z.array(z.string()).optional(),
  onlyRelevant: z.boolean().optional(),
})

export function documentHandlers({ workspace, models, scheduler }: Host): Handlers<DocumentMethods> {
  return {
    'documents.add': async (input, { signal }) => {
      const { file, ...options } = validate(addSchema, input)
      const [first] = await (await workspace()).library.add(file, { ...options, signal })
      if (!first) throw documentNotFound(file.name)
      return first
    },
    'documents.retry': async ({ arrivalId, password }) =>
      void (await (await workspace()).library.retry(arrivalId, password)),
    'documents.dismiss': async ({ arrivalId }) => (await workspace()).library.dismiss(arrivalId),
    'documents.activity': async () => (await workspace()).library.activity(),
    'documents.resume': async () => (await workspace()).library.resume(),
    'documents.list': async ({ scope }) => (await workspace()).library.list(validate(scopeSchema, scope)),
    'documents.read': async ({ id }) => {
      const { blocks } = await (await workspace()).library.content(validate(z.string(), id))
      return Array.from(
        groupBy(blocks, (block) => block.page ?? block.slide),
        ([page, onPage]) => ({
          ...(page !== undefined && { page }),
          text: onPage.map(({ text }) => text).join('\n'),
        }),
      )
    },
    'documents.content': async ({ id }) => (await workspace()).library.content(id),
    'documents.passages': async ({ id }) => (await workspace()).library.passages(id),
    'documents.original': async ({ id }) => {
      const { db } = await workspace()
      const stored = await db.files.get((await getDocument(db, id)).id)
      if (!stored) throw documentNotFound(id)
      return stored.blob
    },
    'documents.search': async (input, { signal }) => {
      const { scope, query, limit, documentIds: chosen, onlyRelevant } = validate(searchSchema, input)
      if (!query.trim()) return []
      const { library } = await workspace()
      const documents = (await library.list(scope)).filter(({ id }) => chosen?.includes(id) !== false)
      const options = { documentIds: new Set(documents.map(({ id }) => id)), limit, signal }
      const passages = await scheduler.urgent(async () =>
        onlyRelevant
          ? relevantPassages(library, models, await mendSlips(query, documents, library), options)
          : rankPassages(library, models, query, options),
      )
      return passages.map((passage) => {
        const { quote: text, ...place } = cite(passage)
        return { ...place, text }
      })
    },
    'documents.move': async ({ id, projectId }) =>
      void (await (await workspace()).db.documents.update(id, { projectId })),
    'documents.settleVersion': async ({ id, replace }) => {
      const { db, library } = await workspace()
      await settleVersion(db, id, replace)
      void library.resume()
    },
    'documents.remove': async ({ id }) => (await workspace()).library.remove(validate(z.string(), id)),
    'documents.chunking': async () => chunkingSettings.read((await workspace()).db),
    'documents.setChunking': async (change) => {
      const { db, library } = await workspace()
      await chunkingSettings.update(db, change)
      void library.resume()
    },
  }
}
