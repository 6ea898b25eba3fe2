import { reaches, type Scope } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { FolderRow } from '#storage/tables/folders.ts'
import type { Listing } from './listing.ts'

export interface Arrived {
  name: string
  listing: Listing
  handle?: FileSystemDirectoryHandle
}

/**
 * The folder that this one is, if it has been added before. Without two handles to compare, its name is not enough:
 * taking one "Notes" for another would remove the first one's documents. So it must also have half of that one's files.
 */
export async function recognise(
  db: Database,
  scope: Scope,
  { name, listing, handle }: Arrived,
): Promise<FolderRow | undefined> {
  const paths = new Set(listing.files.map(({ path }) => path))
  const stamps = new Set(listing.files.map(({ file }) => `${file.size} ${file.lastModified}`))
  for (const folder of await db.folders.filter((one) => reaches(scope, one)).toArray()) {
    const kept = (await db.folderHandles.get(folder.id))?.handle
    if (handle && kept && (await kept.isSameEntry(handle))) return folder
    if (folder.name !== name || (handle && kept && !(await isGone(kept)))) continue
    const known = await db.folderFiles.where({ folderId: folder.id }).toArray()
    const same = known.filter(({ path, size, modifiedAt }) => paths.has(path) || stamps.has(`${size} ${modifiedAt}`))
    // An empty one is taken for it only to be refused, as an unplugged drive is.
    if (paths.size === 0 || 2 * same.length >= known.length) return folder
  }
  return undefined
}

/** As when it has been moved, or its drive has another letter. */
function isGone(folder: FileSystemDirectoryHandle): Promise<boolean> {
  return folder
    .keys()
    .next()
    .then(
      () => false,
      (error: unknown) => error instanceof DOMException && error.name === 'NotFoundError',
    )
}
