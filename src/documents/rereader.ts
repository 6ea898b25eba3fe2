import { coalesce } from '#shared/coalesce.ts'
import type { DocumentContent } from '#shared/document-content.ts'
import { AlcoveError, cancelledError, type ErrorCode, toAlcoveError } from '#shared/errors.ts'
import { inProject } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { earlierEncoding } from './earlier-encoding.ts'
import { createReaderClient, type ReaderClient } from './reader-client.ts'
import { READER_VERSION } from './reader-version.ts'
import { atomically, documentNotFound, getDocument, saveDocument } from './store.ts'
import type { LibraryOptions } from './types.ts'

export interface RereadOptions {
  /** For a text file. Default: the one that it was read in. */
  encoding?: string
  password?: string
  signal?: AbortSignal
}

/** Reads stored files again. A document keeps its id, and its earlier text if the reading fails. */
export interface Rereader {
  reread(id: string, options: RereadOptions): Promise<DocumentRow>
  /** Reads what an older reader read, one at a time and between questions. */
  catchUp(): Promise<void>
  /** How many of those are left. */
  left(): number
  close(): void
}

/** These say nothing about the file, so it is tried again at the next start. */
const PASSING: ErrorCode[] = ['cancelled', 'internal', 'worker-died', 'storage-full', 'outdated-tab']
const STILL_OLD = 'It is shown as an earlier version of Alcove read it, since it could not be read again.'

export function createRereader(options: LibraryOptions, reindex: (id: string) => Promise<unknown>): Rereader {
  const { db, launchReader, baseUrl, now, scheduler, exclusive, onProgress } = options
  const closed = new AbortController()
  const tried = new Set<string>()
  let left = 0

  /** A worker of its own, so that a file that the user adds does not wait behind a long scan. */
  function withReader<Result>(work: (reader: ReaderClient) => Promise<Result>): Promise<Result> {
    const reader = createReaderClient(launchReader)
    return work(reader).finally(reader.stop)
  }

  async function read(
    file: File,
    { signal = closed.signal, ...given }: RereadOptions,
    reader: ReaderClient,
  ): Promise<DocumentContent> {
    const call = { signal: AbortSignal.any([signal, closed.signal]), onEvent: () => {} }
    const result = await reader.read({ file, baseUrl, ...given }, call)
    if (result.kind === 'archive') throw new AlcoveError('unsupported-file', `“${file.name}” is an archive.`)
    return result.content
  }

  async function reread(id: string, { encoding, ...given }: RereadOptions, reader: ReaderClient): Promise<DocumentRow> {
    const before = await getDocument(db, id)
    const [stored, earlier] = await Promise.all([db.files.get(before.id), db.contents.get(before.id)])
    if (!stored || !earlier) throw documentNotFound(id)
    if (before.notebook) throw new AlcoveError('invalid-input', 'That is a note, not a file. Edit it in the Notebook.')
    const file = new File([stored.blob], before.fileName ?? before.name, { type: stored.blob.type })
    const readIn = encoding ?? before.encoding ?? (await earlierEncoding(file, earlier.content))
    const content = await read(file, { ...given, encoding: readIn }, reader)
    if (encoding && !content.encoding)
      throw new AlcoveError('invalid-input', `“${before.name}” is not a text file, so it has no encoding to choose.`)
    if (losesPages(earlier.content, content))
      throw new AlcoveError('internal', `“${before.name}” was left as it was. ${content.warnings.join(' ')}`)
    return atomically(db, async () => {
      const current = await getDocument(db, before.id)
      if (current.version !== before.version) return current
      const [scope, replaces] = [inProject(current.projectId), current.id]
      if (!isSameReading(earlier.content, content)) {
        const named = new File([file], current.fileName ?? current.name, { type: file.type })
        return saveDocument(db, { file: named, hash: current.hash, content, scope, replaces, addedAt: now() })
      }
      // Its passages and their vectors still hold.
      const row = { ...current, reader: READER_VERSION, encoding: content.encoding, warnings: content.warnings }
      await db.documents.put(row)
      return row
    })
  }

  async function bringUpToDate(id: string, reader: ReaderClient): Promise<void> {
    try {
      await reread(id, {}, reader)
    } catch (error) {
      if (PASSING.includes(toAlcoveError(error).code)) return
      await db.documents.where({ id }).modify((row) => {
        row.reader = READER_VERSION
        row.warnings = [...new Set([...row.warnings, STILL_OLD])]
      })
    }
    await reindex(id)
  }

  async function readOutdated(worker: ReaderClient): Promise<void> {
    const isOutdated = ({ id, reader = 1, notebook }: DocumentRow): boolean =>
      reader < READER_VERSION && !notebook && !tried.has(id)
    const ids = await db.documents.filter(isOutdated).primaryKeys()
    for (const [done, id] of ids.entries()) {
      left = ids.length - done
      onProgress()
      await scheduler.idle()
      closed.signal.throwIfAborted()
      tried.add(id)
      await bringUpToDate(id, worker)
    }
  }

  const catchUp = coalesce(async () => {
    // What is left undone is found again at the next call, and its earlier text serves meanwhile.
    await exclusive(`rereading ${db.name}`, () => withReader(readOutdated)).catch(() => {})
    if (left === 0) return
    left = 0
    onProgress()
  })

  return {
    reread: (id, given) => withReader((reader) => reread(id, given, reader)),
    catchUp,
    left: () => left,
    close: () => closed.abort(cancelledError()),
  }
}

function isSameReading(earlier: DocumentContent, later: DocumentContent): boolean {
  const [a, b] = [earlier, later].map((content) =>
    JSON.stringify({ ...content, encoding: undefined, warnings: undefined }),
  )
  return a === b
}

/** As when a scan is read again while text recognition cannot be loaded. */
function losesPages(earlier: DocumentContent, later: DocumentContent): boolean {
  const pages = new Set(later.blocks.map(({ page }) => page))
  const hasNewTrouble = later.warnings.some((warning) => !earlier.warnings.includes(warning))
  return hasNewTrouble && earlier.blocks.some(({ page }) => page !== undefined && !pages.has(page))
}
