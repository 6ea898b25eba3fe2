import { AlcoveError } from '#shared/errors.ts'
import type { Appender, Disk } from './disk.ts'

declare global {
  // Workers have this, and the DOM's types do not.
  interface FileSystemFileHandle {
    createSyncAccessHandle(): Promise<{
      getSize(): number
      read(target: Uint8Array, options: { at: number }): number
      write(bytes: Uint8Array, options: { at: number }): number
      flush(): void
      close(): void
    }>
  }
}

const ROOT = 'models'

async function locate(path: string, create: boolean): Promise<{ folder: FileSystemDirectoryHandle; name: string }> {
  const cut = path.lastIndexOf('/')
  let folder = await navigator.storage.getDirectory().catch((cause: unknown) => {
    const advice = 'This browser window cannot store models. If it is a private window, open Alcove in a normal one.'
    throw new AlcoveError('unsupported-browser', advice, { cause })
  })
  for (const part of [ROOT, ...path.split('/').slice(0, -1)]) folder = await folder.getDirectoryHandle(part, { create })
  return { folder, name: path.slice(cut + 1) }
}

async function unlessMissing<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined
    throw error
  }
}

// A sync handle writes in place, so a killed tab keeps its part of a download. A writable stream would lose it all.
async function open(path: string): Promise<Appender> {
  const { folder, name } = await locate(path, true)
  const handle = await (await folder.getFileHandle(name, { create: true })).createSyncAccessHandle()
  let at = handle.getSize()
  return {
    append(bytes: Uint8Array): void {
      const written = handle.write(bytes, { at })
      // Browsers may report a full disk by the count alone.
      if (written !== bytes.length) throw new DOMException('The disk is full.', 'QuotaExceededError')
      at += written
    },
    close(): void {
      try {
        handle.flush()
      } finally {
        handle.close()
      }
    },
  }
}

async function readInto(path: string, target: Uint8Array, at: number): Promise<void> {
  const { folder, name } = await locate(path, false)
  const handle = await (await folder.getFileHandle(name)).createSyncAccessHandle()
  try {
    if (handle.read(target, { at }) === target.length) return
    throw new AlcoveError('damaged-file', "A model's file is cut short. Remove the model and install it again.")
  } finally {
    handle.close()
  }
}

/** The browser's private file system, which every profile shares. For workers only. */
export const opfsDisk: Disk = {
  open,
  // A file can have only one sync handle, and another tab may be reading it too.
  readInto: (path, target, at) => opfsDisk.exclusive(path, () => readInto(path, target, at)),
  read: (path) =>
    unlessMissing(async () => {
      const { folder, name } = await locate(path, false)
      return (await folder.getFileHandle(name)).getFile()
    }),
  remove: (path) =>
    unlessMissing(async () => {
      const { folder, name } = await locate(path, false)
      await folder.removeEntry(name, { recursive: true })
    }),
  exclusive: (name, work, signal) => navigator.locks.request(`alcove:model-files:${name}`, { signal }, work),
}
