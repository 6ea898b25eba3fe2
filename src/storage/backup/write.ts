import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { piecesOf } from '#shared/streams.ts'
import type { Database } from '../database.ts'
import { BACKED_UP, BACKUP_FORMAT, BACKUP_VERSION } from './format.ts'

const PAGE_ROWS = 500

const line = (value: object): string => `${JSON.stringify(value)}\n`

/** The result refers to the stored files and does not copy them, so its size is not bound by memory. */
export async function writeBackup(db: Database, createdAt: number, signal?: AbortSignal): Promise<Blob> {
  const pages = [new Blob([line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, createdAt })])]
  // One transaction, so that the tables agree with each other.
  await db.transaction('r', BACKED_UP, async () => {
    for (const name of BACKED_UP) {
      const table = db.table<object>(name)
      const keys = await table.toCollection().primaryKeys()
      const size = name === 'contents' ? 1 : PAGE_ROWS
      for (let from = 0; from < keys.length; from += size) {
        signal?.throwIfAborted()
        pages.push(
          new Blob((await table.bulkGet(keys.slice(from, from + size))).flatMap((row = {}) => partsOf(name, row))),
        )
      }
    }
  })
  const body = new Blob(pages)
  const hash = sha256.create()
  for await (const piece of piecesOf(body.stream())) {
    signal?.throwIfAborted()
    hash.update(piece)
  }
  return new Blob([body, line({ end: true, sha256: bytesToHex(hash.digest()) })], { type: 'application/octet-stream' })
}

function partsOf(table: string, row: object): BlobPart[] {
  const fields: [string, unknown][] = Object.entries(row)
  const blobs = fields.flatMap(([field, blob]) => (blob instanceof Blob ? { field, blob } : []))
  const files = blobs.map(({ field, blob }) => ({ field, bytes: blob.size, type: blob.type }))
  return [
    line({ table, row: Object.fromEntries(fields.filter(([, value]) => !(value instanceof Blob))), files }),
    ...blobs.map(({ blob }) => blob),
  ]
}
