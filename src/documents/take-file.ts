import { bytesToHex } from '@noble/hashes/utils.js'
import { inProject } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { ReaderClient } from './reader-client.ts'
import type { ReadProgress } from './reader-methods.ts'
import { fileError } from './readers/failures.ts'
import { bytesOf } from './readers/file-bytes.ts'
import { type Destination, findSame, saveDocument } from './store.ts'
import type { LibraryOptions } from './types.ts'

export interface AddOptions extends Destination {
  password?: string
  signal?: AbortSignal
}

/** Reads a file and stores it as a document. An archive gives its files instead. */
export async function takeFile(
  { db, baseUrl, now }: LibraryOptions,
  reader: ReaderClient,
  given: File,
  { password, signal, ...destination }: AddOptions & { signal: AbortSignal },
  onEvent: (progress: ReadProgress) => void,
): Promise<DocumentRow | File[]> {
  const bytes = await bytesOf(given)
  const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)))
  const same = await findSame(db, hash, destination)
  if (same) return same
  // A copy, because the file on disk may change or go before it is stored.
  const file = new File([bytes], given.name, { type: given.type })
  const result = await reader.read({ file, password, baseUrl }, { signal, onEvent })
  signal.throwIfAborted()
  if (result.kind === 'document') {
    const { projectId } = destination.scope
    // The project may have been deleted meanwhile, which leaves its documents in none.
    const scope = projectId && !(await db.projects.get(projectId)) ? inProject(undefined) : destination.scope
    return saveDocument(db, { file, hash, content: result.content, ...destination, scope, addedAt: now() })
  }
  if (!destination.replaces) return result.files
  throw fileError('invalid-input', file.name, 'is an archive, which cannot replace one document. Unpack it first.')
}
