/** A file that is open for adding to its end. Only one can be open at a time, so close it. */
export interface Appender {
  append(bytes: Uint8Array): void
  /** Flushes it to the disk. */
  close(): void
}

/** The little that models need of a file system. Paths have slashes, and folders come into being with their files. */
export interface Disk {
  /** The blob is read lazily, so a slice of a large file is cheap. */
  read(path: string): Promise<Blob | undefined>
  /** Fills `target` with a file's bytes from `at` on. For gigabytes: it is many times as quick as a blob. */
  readInto(path: string, target: Uint8Array, at: number): Promise<void>
  open(path: string): Promise<Appender>
  /** Removes a file or a whole folder, if it is there. */
  remove(path: string): Promise<void>
  /** Runs `work` while no other worker or tab runs any under the same name. */
  exclusive<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result>
}

export async function writeText(disk: Disk, path: string, text: string): Promise<void> {
  await disk.remove(path)
  const file = await disk.open(path)
  try {
    file.append(new TextEncoder().encode(text))
  } finally {
    file.close()
  }
}
