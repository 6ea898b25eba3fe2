import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { statFile } from '../send-file.ts'

const ABANDONED_AFTER_MS = 60 * 60 * 1000

/**
 * A download under way. It has a name of its own and changes hands only by renaming, which is atomic, so any number
 * of requests and processes can share a folder without a lock, and the target is either absent or whole.
 */
export interface PartFile {
  path: string
  /** How much an earlier download left. */
  bytes: number
  /** Leaves it for the next download to go on from. */
  pause(): Promise<void>
  finish(): Promise<void>
  discard(): Promise<void>
}

const pausedPath = (target: string): string => `${target}.paused`

/** How much the next download of `target` will find already there. */
export async function pausedBytes(target: string): Promise<number> {
  return (await statFile(pausedPath(target)))?.size ?? 0
}

export async function claimPartFile(target: string): Promise<PartFile> {
  const path = `${target}.${randomUUID()}.part`
  const paused = pausedPath(target)
  const discard = (): Promise<void> => rm(path, { force: true })
  await mkdir(dirname(target), { recursive: true })
  await removeAbandoned(dirname(target))
  // Failing means that there is nothing to resume, or that another download was quicker.
  await rename(paused, path).catch(() => {})
  return {
    path,
    bytes: (await statFile(path))?.size ?? 0,
    pause: () => rename(path, paused).catch(discard),
    async finish(): Promise<void> {
      // Windows does not replace a file that is being read. That one is whole too.
      await rename(path, target).catch(async (error) => ((await statFile(target)) ? discard() : Promise.reject(error)))
      await rm(paused, { force: true })
    },
    discard,
  }
}

/** A process that was killed could not pause or discard its part. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => entry.endsWith('.part'))) {
    const stats = await statFile(join(folder, name))
    if (stats && Date.now() - stats.ctimeMs > ABANDONED_AFTER_MS) await rm(join(folder, name), { force: true })
  }
}
