/** A file of a folder, with its path from that folder. */
export interface FolderFile {
  path: string
  file: File
}

/** A folder as the browser gives it: a handle that can be kept, or its files as they are now. */
export type PickedFolder = { handle: FileSystemDirectoryHandle } | { name: string; files: FolderFile[] }

/** From an `<input webkitdirectory>`, whose paths start with the folder's name. A worker would not be told them. */
export function folderOf(files: File[]): PickedFolder {
  const name = files[0]?.webkitRelativePath?.split('/')[0] ?? ''
  return { name, files: files.map((file) => ({ path: file.webkitRelativePath?.slice(name.length + 1), file })) }
}

/** What a check found, in documents. `failed` counts the files that could not be read. */
export interface FolderChanges {
  added: number
  changed: number
  renamed: number
  removed: number
  failed: number
}

declare global {
  /** Only browsers that can keep a folder have these. Alcove never asks for more than to read. */
  interface FileSystemDirectoryHandle {
    queryPermission?(wanted: { mode: 'read' }): Promise<PermissionState>
    requestPermission?(wanted: { mode: 'read' }): Promise<PermissionState>
  }
}
