import type { FolderFile } from '#shared/folder.ts'
import { UNWANTED_PATH } from '#shared/unwanted-path.ts'

export interface Listing {
  files: FolderFile[]
  /** The files and inner folders that are there but could not be opened. They have not been deleted. */
  closed: string[]
}

/** Word's and Excel's lock files, editors' backups, and downloads that are not finished. */
const PASSING_FILE = /(?:^|\/)~\$|(?:~|\.(?:tmp|swp|part|crdownload|crswap))$/i

function isWanted(path: string): boolean {
  return !UNWANTED_PATH.test(path) && !PASSING_FILE.test(path)
}

export function listFiles(files: FolderFile[]): Listing {
  return { files: files.filter(({ path }) => isWanted(path)), closed: [] }
}

/** Gives each file's size and time, and reads none. Rejects if the folder itself cannot be opened. */
export async function listFolder(folder: FileSystemDirectoryHandle): Promise<Listing> {
  const listing: Listing = { files: [], closed: [] }
  async function walk(directory: FileSystemDirectoryHandle, prefix: string): Promise<void> {
    const inner: Promise<unknown>[] = []
    for await (const entry of directory.values()) {
      const path = prefix + entry.name
      if (!isWanted(path)) continue
      const opening =
        entry.kind === 'file'
          ? entry.getFile().then((file) => listing.files.push({ path, file }))
          : walk(entry, `${path}/`)
      inner.push(opening.catch(() => listing.closed.push(path)))
    }
    await Promise.all(inner)
  }
  await walk(folder, '')
  return listing
}

export function isClosed({ closed }: Listing, path: string): boolean {
  return closed.some((other) => path === other || path.startsWith(`${other}/`))
}
