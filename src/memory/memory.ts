import type { Models } from '#models/types.ts'
import { embedderOf, followChosenEmbedder } from '#search/maintain.ts'
import { coalesce } from '#shared/coalesce.ts'
import { profileClosedError } from '#shared/errors.ts'
import type { Exclusive } from '#shared/exclusive.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { Scope } from '#shared/scope.ts'
import { watchDeletions } from '#storage/changes.ts'
import type { Database } from '#storage/database.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { editMemory, type MemoryChange } from './edit.ts'
import { createForgetting, type Forgetting } from './forgetting/forgetting.ts'
import { createImporter, type Importer } from './import/importer.ts'
import { readImportedNotes, type ToldIn } from './import/read-notes.ts'
import { createLearning, type Learning } from './learning.ts'
import { type MemoryIndex, openMemoryIndex } from './memory-index.ts'
import { createReader, type Reader, type ReaderCache } from './reading/reader.ts'
import { findNotes, type Thread } from './recall/find-notes.ts'
import { openMessageIndex } from './recall/message-index.ts'
import { type Recalled, type RecallQuery, recall } from './recall/recall.ts'
import { lastSaidAt } from './rows.ts'
import { sees } from './scope.ts'
import { memorySettings } from './settings.ts'
import { unlearn } from './unlearn.ts'

export interface MemoryOptions {
  db: Database
  models: Models
  scheduler: Scheduler
  exclusive: Exclusive
  now: () => number
  /** Called when something changes that no table shows: an import's progress, or what can be undone. */
  onProgress: () => void
  toldIn: ToldIn
}

export interface Memory extends Pick<MemoryIndex, 'nearest'>, Pick<Learning, 'consider' | 'keep'> {
  /** Oldest first. */
  all(scope: Scope): Promise<MemoryRow[]>
  importer: Omit<Importer, 'resume'>
  forgetting: Forgetting
  reader(signal?: AbortSignal): Promise<Reader>
  /** Drops what readers have kept, for words that were never in a table. */
  clearReaders(): void
  /** The matters among these notes that may answer a question, likeliest first. `unindexed` are not stored. */
  findNotes(
    question: string,
    among: MemoryRow[],
    options?: { unindexed?: MemoryRow[]; signal?: AbortSignal },
  ): Promise<Thread[]>
  /** Undoes what was learned from messages that are being edited or deleted. Safe inside a transaction on all tables. */
  unlearn(messageIds: string[]): Promise<void>
  recall(query: Omit<RecallQuery, 'since'>): Promise<Recalled[]>
  edit(id: string, change: MemoryChange): Promise<void>
  /** Background work: unfinished imports, missing vectors, and the notes in imported chats. Resolves when none is left. */
  resume(): Promise<void>
  close(): void
}

const MOST_AWAITED_CHARACTERS = 2_000_000
/** The notes of a larger import are taken in the background. Its messages answer meanwhile. */
const MOST_READ_AT_ONCE = 50_000
const DAY_MS = 24 * 3600 * 1000

export function openMemory(options: MemoryOptions): Memory {
  const { db, models, scheduler, exclusive, now } = options
  const importer = createImporter(options, makeRecallable)
  const memories = openMemoryIndex(db, models)
  const messages = openMessageIndex(db)
  const closed = new AbortController()
  const cache: ReaderCache = new Map()
  const reader = async (signal?: AbortSignal): Promise<Reader> => createReader(await models.embedder(), cache, signal)
  // Its keys are what was said. Editing, forgetting and deleting each take a row from one of these.
  watchDeletions(db, ['memories', 'chats', 'traces', 'documents'], () => cache.clear())
  const learning = createLearning(db, memories, reader)
  const forgetting = createForgetting(db, async () => {
    cache.clear()
    options.onProgress()
    await Promise.all([memories.text.sync(), messages.sync()])
  })

  async function keptSince(): Promise<number> {
    const { retentionDays } = await memorySettings.read(db)
    return retentionDays === null ? Number.NEGATIVE_INFINITY : now() - retentionDays * DAY_MS
  }

  async function expire(): Promise<void> {
    const since = await keptSince()
    await db.memories
      .where('at')
      .below(since)
      .and((memory) => !memory.pinned && lastSaidAt(memory) < since)
      .delete()
  }

  /** Past this much text, vectors would take many minutes. Keywords serve while the background makes them. */
  async function makeRecallable(
    characters: number,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ): Promise<void> {
    await (characters <= MOST_AWAITED_CHARACTERS ? catchUp(signal, onProgress) : messages.sync())
    if (characters <= MOST_READ_AT_ONCE) await takeNotes(signal)
    else void resume()
  }

  async function edit(id: string, change: MemoryChange): Promise<void> {
    await editMemory(db, id, change, now())
    const memory = await db.memories.get(id)
    if (memory?.unsettled && !memory.pending) await learning.settle(memory)
  }

  // What failed is found missing again at the next call, and recall works by keywords meanwhile.
  const resume = coalesce(() =>
    importer
      .resume(closed.signal)
      .then(() => catchUp())
      .then(() => takeNotes())
      .catch(() => {}),
  )

  function catchUp(caller: AbortSignal = closed.signal, onProgress?: (fraction: number) => void): Promise<void> {
    const pacing = { signal: AbortSignal.any([caller, closed.signal]), beforeBatch: scheduler.idle }
    return exclusive(`remembering ${db.name}`, async () => {
      await expire()
      for (const index of [memories.text, messages]) {
        await followChosenEmbedder(index, models, pacing)
        const embedder = await embedderOf(index, models)
        const { size } = await index.progress()
        const done = new Set<string>()
        if (embedder)
          await index.embed(embedder, { ...pacing, onProgress: (owner) => onProgress?.(done.add(owner).size / size) })
      }
    })
  }

  function takeNotes(caller: AbortSignal = closed.signal): Promise<void> {
    const pacing = { signal: AbortSignal.any([caller, closed.signal]), beforeBatch: scheduler.idle }
    return exclusive(`taking notes ${db.name}`, async () => {
      await readImportedNotes(db, learning, options.toldIn, pacing)
      for (const memory of (await memories.all()).filter(({ unsettled, pending }) => unsettled && !pending)) {
        await scheduler.idle()
        await learning.settle(memory, pacing.signal)
      }
    })
  }

  return {
    consider: learning.consider,
    keep: learning.keep,
    forgetting,
    reader,
    clearReaders: () => cache.clear(),
    findNotes: async (question, among, { unindexed = [], signal } = {}) => {
      if (among.length + unindexed.length === 0) return []
      const comparing = { reader: await reader(signal), nearest: memories.nearest, signal }
      return findNotes(question, among, unindexed, comparing)
    },
    edit,
    importer,
    all: async (scope) => (await memories.all()).filter((memory) => sees(scope, memory)),
    nearest: memories.nearest,
    unlearn: (messageIds) => unlearn(db, messageIds),
    recall: async (query) => recall({ db, models, messages, memories }, { ...query, since: await keptSince() }),
    resume,
    close: () => {
      closed.abort(profileClosedError())
      forgetting.release()
      memories.text.close()
      messages.close()
    },
  }
}
