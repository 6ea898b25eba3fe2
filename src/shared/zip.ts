import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js'

export interface ZipEntry {
  path: string
  /** What it says that it expands to. Reading fails if it does otherwise. */
  bytes: number
  encrypted: boolean
  stream(): ReadableStream<Uint8Array<ArrayBuffer>>
}

export async function isZip(file: Blob): Promise<boolean> {
  const [p, k, kind = 0] = new Uint8Array(await file.slice(0, 3).arrayBuffer())
  return p === 0x50 && k === 0x4b && kind <= 7
}

/** Reads the table of contents alone, so that a large archive is never held in memory. */
export async function zipEntries(file: Blob): Promise<ZipEntry[]> {
  const entries = await new ZipReader(new BlobReader(file), { useWebWorkers: false, checkSignature: true }).getEntries()
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename,
          bytes: entry.uncompressedSize,
          encrypted: entry.encrypted,
          stream: () => streamOf(entry),
        },
  )
}

function streamOf(entry: FileEntry): ReadableStream<Uint8Array<ArrayBuffer>> {
  let bytes = 0
  let fail: (error: unknown) => void = () => {}
  const { readable, writable } = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    start: (controller) => {
      fail = (error) => controller.error(error)
    },
    transform: (piece, controller) => {
      bytes += piece.length
      if (bytes > entry.uncompressedSize) throw new RangeError(`${entry.filename} is larger than its archive says.`)
      controller.enqueue(piece)
    },
  })
  entry
    .getData(writable, { preventClose: true })
    .then(() => writable.close())
    .catch(fail)
  return readable
}
