import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { findRemoteFile, HUB_ORIGIN, type RemoteFile } from '#models/catalogue/remote-files.ts'
import { statFile } from '../send-file.ts'

/** A folder of catalogue files, each at the path that it has upstream. */
export interface Mirror {
  folder: string
  /** Whether a file that the folder lacks is downloaded. */
  downloads: boolean
  /** Undefined for anything that is not in the catalogue. */
  find(path: string): RemoteFile | undefined
  locate(file: RemoteFile): string
  /** The size of the folder's copy, if it has one that matches the catalogue. */
  intactSize(file: RemoteFile): Promise<number | undefined>
}

type MirrorOptions = Pick<Mirror, 'folder' | 'downloads'> & Partial<Pick<Mirror, 'find'>>

export function createMirror({ folder, downloads, find = findInCatalogue }: MirrorOptions): Mirror {
  // Hashing a large file takes seconds, so it is done once for each state of the file.
  const checked = new Set<string>()
  const locate = (file: RemoteFile): string => join(folder, file.path)

  async function intactSize(file: RemoteFile): Promise<number | undefined> {
    const stats = await statFile(locate(file))
    if (!stats || !file.pin) return stats?.size
    const state = [file.path, stats.size, stats.mtimeMs].join()
    if (!checked.has(state) && (await sha256(locate(file))) !== file.pin.sha256) return undefined
    checked.add(state)
    return stats.size
  }

  return { folder, downloads, find, locate, intactSize }
}

/** `HF_ENDPOINT` is the hub's own clients' name for a stand-in, such as a company's mirror. */
function findInCatalogue(path: string): RemoteFile | undefined {
  const file = findRemoteFile(path)
  const endpoint = process.env.HF_ENDPOINT?.replace(/\/+$/, '')
  return endpoint && file?.origin === HUB_ORIGIN ? { ...file, origin: endpoint } : file
}

async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const piece of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(piece)
  return hash.digest('hex')
}
