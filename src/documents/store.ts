import type { DocumentContent } from '#shared/document-content.ts'
import { AlcoveError } from '#shared/errors.ts'
import { reaches, type Scope } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow, PassageRow } from '#storage/tables/documents.ts'
import { chunk } from './chunking/chunk.ts'
import { type Chunking, chunkingId, chunkingSettings } from './chunking/settings.ts'
import { READER_VERSION } from './reader-version.ts'

/** Where a file goes in the library. */
export interface Destination extends Pick<DocumentRow, 'folder' | 'notebook'> {
  scope: Scope
  /** The document of which it is a new version. That keeps its id, project and tags, and a name that the user gave it. */
  replaces?: string
}

export interface NewDocument extends Destination {
  file: File
  hash: string
  content: DocumentContent
  addedAt: number
}

const OPENING_CHARACTERS = 600

/** Covers every table that holds part of a document. */
export function atomically<Result>(db: Database, work: () => Promise<Result>): Promise<Result> {
  const { documents, files, contents, passages, overviews, notebook, settings } = db
  return db.transaction('rw', [documents, files, contents, passages, overviews, notebook, settings], work)
}

export function documentNotFound(id: string): AlcoveError {
  return new AlcoveError('not-found', `There is no document with the id "${id}". It may have been removed.`)
}

/** By its id, or by one that it had as a version. */
export async function getDocument(db: Database, id: string): Promise<DocumentRow> {
  const document = (await db.documents.get(id)) ?? (await db.documents.get({ formerIds: id }))
  if (!document) throw documentNotFound(id)
  return document
}

/** The document that has this content already, if it can be seen from where the file is going. */
export async function findSame(
  db: Database,
  hash: string,
  { scope, replaces, notebook }: Destination,
): Promise<DocumentRow | undefined> {
  if (notebook) return undefined
  return (await db.documents.where({ hash }).toArray()).find((other) =>
    replaces ? other.id === replaces : !other.notebook && reaches(scope, other),
  )
}

/** A document's names once its file has this one. */
export function namesFor(fileName: string, before?: DocumentRow): Pick<DocumentRow, 'name' | 'fileName'> {
  return before?.fileName === undefined ? { name: fileName } : { name: before.name, fileName }
}

/** All of a document or none of it. If the same content arrived meanwhile, that one is the result. */
export function saveDocument(db: Database, arrived: NewDocument): Promise<DocumentRow> {
  const { file, hash, content, replaces } = arrived
  return atomically(db, async () => {
    const same = replaces ? undefined : await findSame(db, hash, arrived)
    if (same) return same
    const identity = replaces ? nextVersion(await getDocument(db, replaces), arrived) : await newIdentity(db, arrived)
    const chunking = await chunkingSettings.read(db)
    const passages = cut(identity, content, chunking)
    const row: DocumentRow = {
      ...identity,
      ...describe(content),
      hash,
      bytes: file.size,
      reader: READER_VERSION,
      passageCount: passages.length,
      chunking: chunkingId(chunking),
    }
    const documentId = row.id
    if (replaces) await db.passages.where({ documentId }).delete()
    await db.documents.put(row)
    await db.files.put({ documentId, blob: file })
    await db.contents.put({ documentId, content })
    await db.passages.bulkAdd(passages)
    return row
  })
}

type Identity = Pick<DocumentRow, 'id' | 'name' | 'addedAt'> & Partial<DocumentRow>

async function newIdentity(db: Database, arrived: NewDocument): Promise<Identity> {
  const { file, scope, folder, notebook, addedAt } = arrived
  const { projectId } = scope
  const identity = { id: crypto.randomUUID(), name: file.name, projectId, addedAt }
  // A folder tells by itself which of its files is a version of which, and two notes may share a title.
  if (folder) return { ...identity, folder }
  if (notebook) return { ...identity, notebook }
  const namesakes = await db.documents.where({ name: file.name }).sortBy('addedAt')
  const older = namesakes.findLast((other) => other.projectId === projectId && !other.notebook)
  return { ...identity, mayReplace: older?.id }
}

function nextVersion(before: DocumentRow, { file, hash, folder = before.folder, addedAt }: NewDocument): Identity {
  const updatedAt = hash === before.hash ? before.updatedAt : addedAt
  return { ...before, ...namesFor(file.name, before), folder, version: (before.version ?? 0) + 1, updatedAt }
}

type Description = Pick<
  DocumentRow,
  'title' | 'opening' | 'format' | 'pageCount' | 'warnings' | 'tableCount' | 'encoding' | 'eventCount'
>

function describe({
  title,
  format,
  pageCount,
  warnings,
  blocks,
  tables,
  encoding,
  events,
}: DocumentContent): Description {
  return {
    title: title ?? blocks.slice(0, 3).find(({ kind }) => kind === 'heading')?.text,
    opening: blocks
      .slice(0, 20)
      .map(({ text }) => text)
      .join('\n')
      .slice(0, OPENING_CHARACTERS),
    format,
    pageCount,
    warnings,
    tableCount: tables.length,
    encoding,
    eventCount: events?.length,
  }
}

function cut({ id, notebook }: Identity, { blocks }: DocumentContent, chunking: Chunking): PassageRow[] {
  const passages = chunk(id, blocks, chunking)
  return notebook ? passages.map((passage) => ({ ...passage, notebook })) : passages
}

export function recut(db: Database, documentId: string, chunking: Chunking): Promise<void> {
  return atomically(db, async () => {
    const [document, stored] = await Promise.all([db.documents.get(documentId), db.contents.get(documentId)])
    if (!document || !stored) return
    const passages = cut(document, stored.content, chunking)
    await db.passages.where({ documentId }).delete()
    await db.passages.bulkAdd(passages)
    await db.documents.update(documentId, { chunking: chunkingId(chunking), passageCount: passages.length })
  })
}

export function deleteDocument(db: Database, id: string): Promise<void> {
  return atomically(db, async () => {
    const { id: documentId, name, mayReplace } = await getDocument(db, id)
    // The next version is now offered in place of the one before this.
    await db.documents
      .where({ name })
      .filter((other) => other.mayReplace === documentId)
      .modify({ mayReplace })
    await db.passages.where({ documentId }).delete()
    const tables = [db.documents, db.files, db.contents, db.overviews, db.notebook]
    await Promise.all(tables.map((table) => table.delete(documentId)))
  })
}
