import { bytesToHex } from '@noble/hashes/utils.js'
import { cancelledError, type ErrorRecord, hasCode, toErrorRecord } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { createReaderClient } from './reader-client.ts'
import type { ReadProgress } from './reader-methods.ts'
import { fileError } from './readers/failures.ts'
import { bytesOf } from './readers/file-bytes.ts'
import { type Destination, findSame, saveDocument } from './store.ts'
import type { LibraryOptions } from './types.ts'

export interface AddOptions extends Destination {
  password?: string
  signal?: AbortSignal
}

/** A file that is not a document yet. It is held in memory alone, so a failure leaves nothing behind. */
export interface Arrival {
  id: string
  name: string
  state: 'waiting' | 'reading' | 'failed'
  progress?: ReadProgress
  error?: ErrorRecord
}

export interface Intake {
  /** The document that the file became, or those in it if it is an archive. Never empty. */
  add(file: File, options: AddOptions): Promise<DocumentRow[]>
  arrivals(): Arrival[]
  /** Cancels it, or clears its failure from the list. */
  dismiss(id: string): void
  retry(id: string, password?: string): Promise<DocumentRow[]>
  close(): void
}

interface Job {
  arrival: Arrival
  file: File
  options: AddOptions
  cancel: AbortController
}

export function createIntake({ db, launchReader, baseUrl, now, onProgress }: LibraryOptions): Intake {
  const reader = createReaderClient(launchReader)
  const jobs = new Map<string, Job>()
  const inTurn = createQueue()

  function update({ arrival }: Job, change: Partial<Arrival>): void {
    Object.assign(arrival, change)
    onProgress()
  }

  async function take(job: Job, signal: AbortSignal): Promise<DocumentRow | File[]> {
    const { password, signal: _, ...destination } = job.options
    signal.throwIfAborted()
    update(job, { state: 'reading' })
    const bytes = await bytesOf(job.file)
    const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)))
    const same = await findSame(db, hash, destination)
    if (same) return same
    // A copy, because the file on disk may change or go before it is stored.
    const file = new File([bytes], job.file.name, { type: job.file.type })
    const result = await reader.read(
      { file, password, baseUrl },
      { signal, onEvent: (progress) => update(job, { progress }) },
    )
    signal.throwIfAborted()
    if (result.kind === 'archive' && destination.replaces)
      throw fileError('invalid-input', file.name, 'is an archive, which cannot replace one document. Unpack it first.')
    return result.kind === 'archive'
      ? result.files
      : saveDocument(db, { file, hash, content: result.content, ...destination, addedAt: now() })
  }

  /** One bad file in an archive does not stop the rest: it stays listed with its cause. */
  async function addAll(files: File[], options: AddOptions): Promise<DocumentRow[]> {
    const outcomes = await Promise.allSettled(files.map((file) => add(file, options)))
    const added = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
    const failure = outcomes.find((outcome) => outcome.status === 'rejected')
    if (added.length === 0) throw failure?.reason
    return added
  }

  async function add(file: File, options: AddOptions): Promise<DocumentRow[]> {
    const id = crypto.randomUUID()
    const job: Job = {
      arrival: { id, name: file.name, state: 'waiting' },
      file,
      options,
      cancel: new AbortController(),
    }
    const signal = AbortSignal.any([job.cancel.signal, ...(options.signal ? [options.signal] : [])])
    jobs.set(id, job)
    onProgress()
    const result = await inTurn(() => take(job, signal)).catch((error: unknown) => {
      if (hasCode(error, 'cancelled')) dismiss(id)
      else update(job, { state: 'failed', error: toErrorRecord(error) })
      throw error
    })
    dismiss(id)
    return Array.isArray(result) ? addAll(result, options) : [result]
  }

  function dismiss(id: string): void {
    jobs.get(id)?.cancel.abort(cancelledError())
    jobs.delete(id)
    onProgress()
  }

  return {
    add,
    dismiss,
    arrivals: () => Array.from(jobs.values(), ({ arrival }) => arrival),
    retry: async (id, password) => {
      const job = jobs.get(id)
      dismiss(id)
      return job ? add(job.file, { ...job.options, signal: undefined, password }) : []
    },
    close: () => {
      for (const id of [...jobs.keys()]) dismiss(id)
      reader.stop()
    },
  }
}
