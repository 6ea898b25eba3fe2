import { toErrorRecord } from '#shared/errors.ts'
import type { FolderChanges, FolderFile } from '#shared/folder.ts'
import { inProject } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { FolderFileRow, FolderRow } from '#storage/tables/folders.ts'
import type { Library } from '../library.ts'
import { isClosed, type Listing } from './listing.ts'
import { documentsOf, settleFolder } from './settle.ts'

export interface Following {
  db: Database
  library: Library
  folder: FolderRow
  signal: AbortSignal
  /** Also reads the files that failed and have not changed since. */
  retry?: boolean
  onProgress(progress: { done: number; total: number }): void
}

/** One file is read while another is indexed, and a file that the user adds meanwhile waits behind few. */
const AT_ONCE = 3
const MOST_REPORTS = 100

/** Brings the library into line with a listing. Each file is noted as it is done, so an interrupted check loses nothing. */
export async function follow(following: Following, listing: Listing): Promise<FolderChanges> {
  const { db, library, folder, signal, retry, onProgress } = following
  const known = new Map((await db.folderFiles.where({ folderId: folder.id }).toArray()).map((row) => [row.path, row]))
  const before = new Map((await documentsOf(library, folder.id)).map((document) => [document.id, document]))
  const stale = listing.files.filter(({ path, file }) => {
    const row = known.get(path)
    return row?.size !== file.size || row.modifiedAt !== file.lastModified || (retry && row.error)
  })
  /** The document that is this file, and not one that it is a copy of or holds. */
  const ownDocument = ({ path, file }: FolderFile): DocumentRow | undefined =>
    known
      .get(path)
      ?.documentIds.map((id) => before.get(id))
      .find((document) => document?.folder?.path === path && (document.fileName ?? document.name) === file.name)

  const changes = { added: 0, changed: 0, renamed: 0, removed: 0, failed: 0 }
  const [edited, others] = [stale.filter(ownDocument), stale.filter((one) => !ownDocument(one))]
  let done = 0
  async function take(found: FolderFile): Promise<void> {
    signal.throwIfAborted()
    const total = edited.length + others.length
    // Each report has the page list the folder again.
    if (done % Math.ceil(total / MOST_REPORTS) === 0) onProgress({ done, total })
    const own = ownDocument(found)
    const row = await read(following, found, own, known.get(found.path))
    done++
    if (row.error) changes.failed++
    if (!own || (await db.documents.get(own.id))?.hash === own.hash) return
    changes.changed++
    // Its copies shared its document, and now need one of their own.
    const copies = await db.folderFiles
      .where({ documentIds: own.id })
      .filter(({ folderId, path }) => folderId !== folder.id || path !== found.path)
      .toArray()
    await db.folderFiles.bulkDelete(copies.map(({ folderId, path }) => [folderId, path]))
    others.push(...listing.files.filter((one) => copies.some(({ path }) => path === one.path) && !stale.includes(one)))
  }
  // Edits come first, or a file's old version, saved under another name, would take its document.
  for (const round of [edited, others]) await inLanes(round, take)

  const present = new Set(listing.files.map(({ path }) => path))
  const gone = [...known.keys()].filter((path) => !present.has(path) && !isClosed(listing, path))
  if (gone.length > 0) await db.folderFiles.bulkDelete(gone.map((path) => [folder.id, path]))
  const settled = await settleFolder(following, new Set(before.keys()))
  return { ...changes, ...settled }
}

async function inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const waiting = items.values()
  const lane = async (): Promise<void> => {
    for (const item of waiting) await work(item)
  }
  const failure = (await Promise.allSettled(Array.from({ length: AT_ONCE }, lane))).find(
    ({ status }) => status === 'rejected',
  )
  if (failure?.status === 'rejected') throw failure.reason
}

/** Content that the library has already, as after a rename, is found by its hash and not read again. */
async function read(
  { db, library, folder, signal }: Following,
  { path, file }: FolderFile,
  own: DocumentRow | undefined,
  last: FolderFileRow | undefined,
): Promise<FolderFileRow> {
  const place = { id: folder.id, path }
  const row: FolderFileRow = {
    folderId: folder.id,
    path,
    size: file.size,
    modifiedAt: file.lastModified,
    documentIds: last?.documentIds ?? [],
  }
  try {
    const documents = await library.add(file, {
      scope: inProject(folder.projectId),
      folder: place,
      replaces: own?.id,
      signal,
    })
    row.documentIds = documents.map(({ id }) => id)
    // The user had added this very file by hand.
    const byHand = documents.find(
      (one) => !one.folder && one.projectId === folder.projectId && (one.fileName ?? one.name) === file.name,
    )
    if (byHand) await db.documents.update(byHand.id, { folder: place })
  } catch (error) {
    signal.throwIfAborted()
    row.error = toErrorRecord(error)
  }
  await db.folderFiles.put(row)
  return row
}
