import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js'
import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { groupBy } from '#shared/group-by.ts'
import type { Database } from '../database.ts'
import { keepReachOfChats } from '../migrations.ts'
import { type ByteReader, byteReader } from './byte-reader.ts'
import { BACKUP_VERSION, headerSchema, lineSchema, ROW_SCHEMAS } from './format.ts'

interface Row {
  table: string
  row: object
  bytes: number
}

const BATCH_BYTES = 8 * 2 ** 20

/** Fills an empty database. If this rejects, the database holds an unknown part of the backup and must be deleted. */
export async function readBackup(
  stream: ReadableStream<Uint8Array>,
  db: Database,
  signal?: AbortSignal,
): Promise<void> {
  const batch: Row[] = []
  let bytes = 0
  const flush = async (): Promise<void> => {
    for (const [table, rows] of groupBy(batch.splice(0), (entry) => entry.table))
      await db.table(table).bulkAdd(rows.map(({ row }) => row))
    bytes = 0
  }
  try {
    const reader = byteReader(stream)
    const header = concatBytes(...(await reader.line()))
    const version = versionOf(header)
    for await (const row of rowsOf(reader, header)) {
      signal?.throwIfAborted()
      batch.push(row)
      bytes += row.bytes
      if (bytes > BATCH_BYTES) await flush()
    }
    await flush()
    if (version < 3) await keepReachOfChats(db)
    // No chunker has this name, so every document is cut into passages again.
    await db.documents.toCollection().modify({ chunking: '' })
  } catch (cause) {
    const error = toAlcoveError(cause)
    if (error.code !== 'internal') throw error
    throw new AlcoveError('damaged-file', 'The backup is damaged or was cut short. Nothing was changed.', { cause })
  }
}

const parse = (line: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(line))

function versionOf(header: Uint8Array): number {
  const { version } = headerSchema.parse(parse(header))
  if (version > BACKUP_VERSION) {
    throw new AlcoveError(
      'unsupported-file',
      'This backup was made by a newer Alcove. Update Alcove, then restore it. Nothing was changed.',
    )
  }
  return version
}

async function* rowsOf(reader: ByteReader, header: Uint8Array): AsyncGenerator<Row> {
  const hash = sha256.create().update(header)
  for (;;) {
    const line = concatBytes(...(await reader.line()))
    const entry = lineSchema.parse(parse(line))
    if ('end' in entry) {
      if (entry.sha256 !== bytesToHex(hash.digest())) throw new RangeError('The checksum differs.')
      return
    }
    hash.update(line)
    for (const { field, bytes, type } of entry.files) {
      const parts = await reader.take(bytes)
      for (const part of parts) hash.update(part)
      entry.row[field] = new Blob(parts, { type })
    }
    const bytes = entry.files.reduce((sum, file) => sum + file.bytes, line.length)
    yield { table: entry.table, row: ROW_SCHEMAS[entry.table].parse(entry.row), bytes }
  }
}
