import { AlcoveError, cancelledError, type ErrorRecord, hasCode, toErrorRecord } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import { watchDeletions } from '#storage/changes.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { createReaderClient } from './reader-client.ts'
import type { ReadProgress } from './reader-methods.ts'
import { openStoredArrivals } from './stored-arrivals.ts'
import { type AddOptions, takeFile } from './take-file.ts'
import type { LibraryOptions } from './types.ts'

export type { AddOptions }

/** A file that is not a document yet. One that has failed is held in memory alone, so it leaves nothing behind. */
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
  /** Goes on with the files that a closed tab or a switch of profile left unread. It never rejects. */
  resume(onAdded: () => Promise<void>): Promise<void>
  close(): void
}

interface Job {
  arrival: Arrival
  file: File
  options: AddOptions
  cancel: AbortController
}

export function createIntake(library: LibraryOptions): Intake {
  const { db, launchReader, onProgress } = library
  const reader = createReaderClient(launchReader)
  const stored = openStoredArrivals(library)
  const jobs = new Map<string, Job>()
  const inTurn = createQueue()
  const closed = new AbortController()
  // The reader's memory holds the files that it has read until it ends.
  watchDeletions(db, ['documents'], () => void inTurn(async () => reader.stop()))

  function update({ arrival }: Job, change: Partial<Arrival>): void {
    Object.assign(arrival, change)
    onProgress()
  }

  function list(id: string, file: File, options: AddOptions): Job {
    const job: Job = {
      arrival: { id, name: file.name, state: 'waiting' },
      file,
      options,
      cancel: new AbortController(),
    }
    jobs.set(id, job)
    onProgress()
    return job
  }

  function dismiss(id: string): void {
    jobs.get(id)?.cancel.abort(cancelledError())
    jobs.delete(id)
    onProgress()
  }

  /** Files that have failed are mended by adding one of the same name to the same place. */
  function clearFailuresOf({ file, options }: Job): void {
    for (const other of jobs.values()) {
      const isSame = other.file.name === file.name && other.options.scope.projectId === options.scope.projectId
      if (isSame && other.arrival.state === 'failed') dismiss(other.arrival.id)
    }
  }

  async function read(job: Job, beforeReading?: () => Promise<void>): Promise<DocumentRow | File[]> {
    const { arrival, file, options, cancel } = job
    const signal = AbortSignal.any([cancel.signal, closed.signal, ...(options.signal ? [options.signal] : [])])
    // At once, and not at its turn, or a restart would bring a cancelled file back.
    const onAbort = (): unknown => closed.signal.aborted || stored.drop(arrival.id)
    signal.addEventListener('abort', onAbort)
    try {
      const result = await inTurn(async () => {
        signal.throwIfAborted()
        update(job, { state: 'reading' })
        await beforeReading?.()
        return takeFile(library, reader, file, { ...options, signal }, (progress) => update(job, { progress }))
      })
      jobs.delete(arrival.id)
      clearFailuresOf(job)
      onProgress()
      return result
    } catch (error) {
      closed.signal.throwIfAborted()
      // A watched folder lists its own failures.
      if (hasCode(error, 'cancelled') || options.folder) dismiss(arrival.id)
      else update(job, { state: 'failed', error: toErrorRecord(error) })
      await stored.drop(arrival.id)
      throw error
    } finally {
      signal.removeEventListener('abort', onAbort)
    }
  }

  async function finish(job: Job, beforeReading?: () => Promise<void>): Promise<DocumentRow[]> {
    const result = await read(job, beforeReading)
    // An archive's files are stored before it is dropped.
    const added = Array.isArray(result) ? addAll(result, job.options) : [result]
    return (await Promise.all([added, stored.drop(job.arrival.id)]))[0]
  }

  /** One bad file in an archive does not stop the rest: it stays listed with its cause. */
  async function addAll(files: File[], options: AddOptions): Promise<DocumentRow[]> {
    const outcomes = await Promise.allSettled(files.map((file) => add(file, options)))
    const added = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
    const failure = outcomes.find((outcome) => outcome.status === 'rejected')
    if (added.length === 0) throw failure?.reason
    return added
  }

  function add(file: File, options: AddOptions): Promise<DocumentRow[]> {
    const { password: _, signal: __, ...destination } = options
    const job = list(crypto.randomUUID(), file, options)
    return stored.keepDuring(job.arrival.id, file, destination, () => finish(job))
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
    resume: (onAdded) =>
      stored.takeUp(({ id, file, destination, noteRestart }) =>
        finish(list(id, file, destination), noteRestart).then(onAdded),
      ),
    close: () => {
      const later = 'The profile was closed. Alcove goes on adding its files when it is next opened.'
      closed.abort(new AlcoveError('busy', later))
      reader.stop()
    },
  }
}
