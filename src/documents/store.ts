import type { DocumentContent } from '#shared/document-content.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { chunk } from './chunking/chunk.ts'
import { type Chunking, chunkingId, chunkingSettings } from './chunking/settings.ts'

export interface NewDocument {
  file: File
  hash: string
  content: DocumentContent
  projectId?: string
  addedAt: number
}

const OPENING_CHARACTERS = 600

function atomically<Result>(db: Database, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', [db.documents, db.files, db.contents, db.passages], work)
}

export function documentNotFound(id: string): AlcoveError {
  return new AlcoveError('not-found', `There is no document with the id "${id}". It may have been removed.`)
}

/** All of a document or none of it. If the same content arrived meanwhile, that one is the result. */
export async function saveDocument(
  db: Database,
  { file, hash, content, projectId, addedAt }: NewDocument,
): Promise<DocumentRow> {
  const id = crypto.randomUUID()
  const chunking = await chunkingSettings.read(db)
  const passages = chunk(id, content.blocks, chunking)
  const { format, pageCount, warnings, blocks, tables } = content
  const title = content.title ?? blocks.slice(0, 3).find(({ kind }) => kind === 'heading')?.text
  const opening = blocks
    .slice(0, 20)
    .map(({ text }) => text)
    .join('\n')
    .slice(0, OPENING_CHARACTERS)
  const described = {
    name: file.name,
    bytes: file.size,
    title,
    opening,
    format,
    pageCount,
    warnings,
    tableCount: tables.length,
  }
  const row = {
    id,
    hash,
    projectId,
    addedAt,
    ...described,
    passageCount: passages.length,
    chunking: chunkingId(chunking),
  }
  return atomically(db, async () => {
    const same = await db.documents.get({ hash })
    if (same) return same
    const older = (await db.documents.where({ name: file.name }).sortBy('addedAt')).at(-1)
    await db.documents.add({ ...row, mayReplace: older?.id })
    await db.files.add({ documentId: id, blob: file })
    await db.contents.add({ documentId: id, content })
    await db.passages.bulkAdd(passages)
    return row
  })
}

export function recut(db: Database, documentId: string, chunking: Chunking): Promise<void> {
  return atomically(db, async () => {
    const stored = await db.contents.get(documentId)
    if (!stored) return
    const passages = chunk(documentId, stored.content.blocks, chunking)
    await db.passages.where({ documentId }).delete()
    await db.passages.bulkAdd(passages)
    await db.documents.update(documentId, { chunking: chunkingId(chunking), passageCount: passages.length })
  })
}

/** On replacing, the chats and personas that had chosen the old version use the new one. */
export function settleVersion(db: Database, id: string, replace: boolean): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const { mayReplace = '', projectId } = (await db.documents.get(id)) ?? {}
    const older = replace ? await db.documents.get(mayReplace) : undefined
    await db.documents.update(id, { mayReplace: undefined, projectId: projectId ?? older?.projectId })
    if (!older) return
    const repoint = (row: { documentIds?: string[] }): void => {
      row.documentIds = row.documentIds?.map((chosen) => (chosen === older.id ? id : chosen))
    }
    await db.chats.filter(({ documentIds }) => documentIds !== undefined).modify(repoint)
    await db.personas.toCollection().modify(repoint)
    await deleteDocument(db, older.id)
  })
}

export function deleteDocument(db: Database, documentId: string): Promise<void> {
  return atomically(db, async () => {
    if (!(await db.documents.get(documentId))) throw documentNotFound(documentId)
    await db.passages.where({ documentId }).delete()
    await Promise.all([db.documents, db.files, db.contents].map((table) => table.delete(documentId)))
  })
}
