import type { Table } from 'dexie'
import type { ErrorRecord } from '#shared/errors.ts'

/** A folder on the user's disk that the library follows. */
export interface FolderRow {
  id: string
  name: string
  projectId?: string
  addedAt: number
}

/** The browser's key to a folder. It means nothing in another browser, so backups leave it out. */
export interface FolderHandleRow {
  folderId: string
  handle: FileSystemDirectoryHandle
}

/** A file as the last check found it. */
export interface FolderFileRow {
  folderId: string
  /** From the folder, with slashes. */
  path: string
  size: number
  modifiedAt: number
  /** An archive has several, and copies of a file share theirs. The user may have removed them since. */
  documentIds: string[]
  /** Why it could not be read. Its documents are then those of the last version that could. */
  error?: ErrorRecord
}

export interface FolderTables {
  folders: Table<FolderRow, string>
  folderHandles: Table<FolderHandleRow, string>
  folderFiles: Table<FolderFileRow, [string, string]>
}

export const FOLDER_STORES_V3 = {
  folders: 'id',
  folderHandles: 'folderId',
  folderFiles: '[folderId+path], folderId, *documentIds',
}
