import { AlcoveError, cancelledError, type ErrorRecord, hasCode, toErrorRecord } from '#shared/errors.ts'
import type { FolderChanges, PickedFolder } from '#shared/folder.ts'
import { reaches, type Scope } from '#shared/scope.ts'
import type { FolderRow } from '#storage/tables/folders.ts'
import type { Library } from '../library.ts'
import type { LibraryOptions } from '../types.ts'
import { follow } from './follow.ts'
import { type Listing, listFiles, listFolder } from './listing.ts'
import { recognise } from './recognise.ts'
import { documentsOf, moveTo } from './settle.ts'

interface Activity {
  /** Of the files that have changed. */
  progress?: { done: number; total: number }
  /** Why the last check stopped. `permission-needed` takes a click by the user to mend. */
  error?: ErrorRecord
}

export interface FolderStatus extends FolderRow, Activity {
  /** The browser keeps it. Otherwise it is brought up to date by adding it again. */
  watched: boolean
  documentCount: number
  unread: { path: string; error: ErrorRecord }[]
}

export interface Folders {
  /** A folder that was added before is brought up to date. Resolves when its files are fully indexed. */
  add(picked: PickedFolder, scope: Scope, signal: AbortSignal): Promise<FolderRow & FolderChanges>
  /** `retry` also reads the files that failed last time. */
  check(id: string, options: { retry?: boolean; signal: AbortSignal }): Promise<FolderChanges>
  list(scope: Scope): Promise<FolderStatus[]>
  /** Stops following it. */
  remove(id: string, withDocuments: boolean): Promise<void>
  close(): void
}

export interface FolderOptions extends Pick<LibraryOptions, 'db' | 'exclusive' | 'now'> {
  /** Called when a folder's progress or failure changes, which no table shows. */
  onFolderActivity(): void
}

export function openFolders({ db, exclusive, now, onFolderActivity }: FolderOptions, library: Library): Folders {
  const activities = new Map<string, Activity>()
  /** The browser takes its permission back once no handle to the folder is left in memory. */
  const held = new Map<string, FileSystemDirectoryHandle>()
  const stops = new Map<string, AbortController>()
  /** One at a time across folders and tabs, since two folders may share a document. */
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => exclusive(`folders ${db.name}`, work)

  function report(id: string, activity: Activity): void {
    if (JSON.stringify(activities.get(id) ?? {}) === JSON.stringify(activity)) return
    activities.set(id, activity)
    onFolderActivity()
  }

  async function get(id: string): Promise<FolderRow> {
    const folder = await db.folders.get(id)
    if (!folder) throw new AlcoveError('not-found', `There is no folder with the id "${id}". It may have been removed.`)
    return folder
  }

  function update(
    id: string,
    list: (folder: FolderRow) => Promise<Listing>,
    options: Parameters<Folders['check']>[1],
  ): Promise<FolderChanges> {
    const stop = stops.get(id) ?? new AbortController()
    stops.set(id, stop)
    const signal = AbortSignal.any([options.signal, stop.signal])
    return inTurn(async () => {
      try {
        signal.throwIfAborted()
        const folder = await get(id)
        const listing = await list(folder)
        // A drive that is not plugged in, or a share that is not signed in to, often looks like an empty folder.
        if (listing.files.length === 0 && (await db.folderFiles.get({ folderId: id })))
          throw outOfReach(folder.name, 'is empty')
        const changes = await follow(
          { ...options, db, library, folder, signal, onProgress: (progress) => report(id, { progress }) },
          listing,
        )
        report(id, {})
        return changes
      } catch (error) {
        report(id, hasCode(error, 'cancelled') ? {} : { error: toErrorRecord(error) })
        throw error
      }
    })
  }

  async function listKept({ id, name }: FolderRow): Promise<Listing> {
    const kept = await db.folderHandles.get(id)
    if (!kept) throw new AlcoveError('invalid-input', `This browser has not kept “${name}”. Add the folder again.`)
    held.set(id, kept.handle)
    return listByHandle(kept.handle)
  }

  async function add(picked: PickedFolder, scope: Scope, signal: AbortSignal): Promise<FolderRow & FolderChanges> {
    const arrived =
      'handle' in picked
        ? { ...picked, name: picked.handle.name, listing: await listByHandle(picked.handle) }
        : { name: picked.name, handle: undefined, listing: listFiles(picked.files) }
    const { name, handle, listing } = arrived
    const folder = await exclusive(`adding a folder ${db.name}`, async () => {
      const known = await recognise(db, scope, arrived)
      const row = known ?? { id: crypto.randomUUID(), name, projectId: scope.projectId, addedAt: now() }
      await db.transaction('rw', db.folders, db.folderHandles, async () => {
        await db.folders.put(row)
        if (handle) await db.folderHandles.put({ folderId: row.id, handle })
      })
      return row
    })
    if (handle) held.set(folder.id, handle)
    return { ...folder, ...(await update(folder.id, async () => listing, { signal, retry: true })) }
  }

  async function statusOf(folder: FolderRow): Promise<FolderStatus> {
    const files = await db.folderFiles.where({ folderId: folder.id }).toArray()
    return {
      ...folder,
      ...activities.get(folder.id),
      watched: (await db.folderHandles.where({ folderId: folder.id }).count()) > 0,
      documentCount: (await documentsOf(library, folder.id)).length,
      unread: files.flatMap(({ path, error }) => (error ? { path, error } : [])),
    }
  }

  function remove(id: string, withDocuments: boolean): Promise<void> {
    stops.get(id)?.abort(cancelledError())
    stops.delete(id)
    held.delete(id)
    return inTurn(async () => {
      await get(id)
      for (const document of await documentsOf(library, id)) {
        const copy = await db.folderFiles
          .where({ documentIds: document.id })
          .filter(({ folderId }) => folderId !== id)
          .first()
        if (copy) await moveTo(db, document, copy)
        else if (withDocuments) await library.remove(document.id)
        else await db.documents.update(document.id, { folder: undefined })
      }
      await db.transaction('rw', db.folders, db.folderHandles, db.folderFiles, async () => {
        await db.folderFiles.where({ folderId: id }).delete()
        await Promise.all([db.folders.delete(id), db.folderHandles.delete(id)])
      })
    })
  }

  return {
    add,
    remove,
    check: (id, options) => update(id, listKept, options),
    list: async (scope) =>
      Promise.all((await db.folders.filter((one) => reaches(scope, one)).sortBy('addedAt')).map(statusOf)),
    close: () => {
      for (const stop of stops.values()) stop.abort(cancelledError())
    },
  }
}

async function listByHandle(handle: FileSystemDirectoryHandle): Promise<Listing> {
  if (((await handle.queryPermission?.({ mode: 'read' })) ?? 'granted') !== 'granted')
    throw new AlcoveError(
      'permission-needed',
      `The browser needs your permission before Alcove can look in “${handle.name}” again.`,
    )
  return listFolder(handle).catch((cause: unknown) => {
    throw outOfReach(handle.name, 'cannot be opened', cause)
  })
}

function outOfReach(name: string, state: string, cause?: unknown): AlcoveError {
  const advice = 'Its documents are kept. Connect its drive or, if it has moved, add it again.'
  return new AlcoveError('not-found', `“${name}” ${state}. ${advice}`, { cause })
}
