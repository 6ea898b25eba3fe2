import { fileError, tooLargeError } from './failures.ts'
import { LIMITS, MEGABYTE } from './limits.ts'

/** Refuses by size before reading anything. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const { name, size } = file
  if (size === 0) throw fileError('empty-file', name, 'is empty. Check that it was saved or downloaded in full.')
  if (size > LIMITS.fileBytes) throw tooLargeError(name, `is larger than ${LIMITS.fileBytes / MEGABYTE} MB`)
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw fileError('not-found', name, 'could not be opened. It may have been moved or changed: add it again.', cause)
  })
  return new Uint8Array(buffer)
}
