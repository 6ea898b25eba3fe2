import type { Models } from '#models/types.ts'
import { embedderOf, followChosenEmbedder } from '#search/maintain.ts'
import { coalesce } from '#shared/coalesce.ts'
import { cancelledError } from '#shared/errors.ts'
import type { Exclusive } from '#shared/exclusive.ts'
import { createQueue } from '#shared/queue.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { Database } from '#storage/database.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import { settle } from './change/settle.ts'
import { editMemory, type MemoryChange } from './edit.ts'
import { forget, forgetEverything } from './forget.ts'
import { createImporter, type Importer } from './import/importer.ts'
import { type Lesson, lessonOf } from './learn.ts'
import { type MemoryIndex, openMemoryIndex } from './memory-index.ts'
import { openMessageIndex } from './recall/message-index.ts'
import { type Recalled, type RecallQuery, recall } from './recall/recall.ts'
import { lastSaidAt, sayings } from './rows.ts'
import { memorySettings } from './settings.ts'
import { unlearn } from './unlearn.ts'

export interface MemoryOptions {
  db: Database
  models: Models
  scheduler: Scheduler
  exclusive: Exclusive
  now: () => number
  /** Called when an import's progress changes, which no table shows. */
  onProgress: () => void
}

export interface Memory extends Pick<MemoryIndex, 'all' | 'nearest'> {
  importer: Omit<Importer, 'resume'>
  /** Keeps what a stored message tells. The lesson's memories are as they were stored, repeats included. */
  learn(chat: ChatRow, message: MessageRow, history: MessageRow[], signal?: AbortSignal): Promise<Lesson>
  /** Undoes what was learned from messages that are being edited or deleted. Safe inside a transaction on all tables. */
  unlearn(messageIds: string[]): Promise<void>
  recall(query: Omit<RecallQuery, 'since'>): Promise<Recalled[]>
  /** Takes ids of memories or messages. */
  forget(ids: string[]): Promise<void>
  forgetEverything(): Promise<void>
  edit(id: string, change: MemoryChange): Promise<void>
  /** Background work: unfinished imports, missing vectors, and comparing imported memories. Resolves when none is left. */
  resume(): Promise<void>
  close(): void
}

const MOST_AWAITED_CHARACTERS = 2_000_000
const DAY_MS = 24 * 3600 * 1000

export function openMemory(options: MemoryOptions): Memory {
  const { db, models, scheduler, exclusive, now } = options
  const importer = createImporter(options, makeRecallable)
  const memories = openMemoryIndex(db, models)
  const messages = openMessageIndex(db)
  const closed = new AbortController()
  const oneSettling = createQueue()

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

  async function learn(
    chat: ChatRow,
    message: MessageRow,
    history: MessageRow[],
    signal?: AbortSignal,
  ): Promise<Lesson> {
    const settings = await memorySettings.read(db)
    const lesson = lessonOf(chat, message, history, settings)
    if (settings.paused && !lesson.demanded) await db.messages.update(message.id, { unrecalled: true })
    if (lesson.memories.length === 0) return lesson
    const fromMessage = async (): Promise<Lesson['memories']> =>
      (await memories.all()).filter((memory) => sayings(memory).some(({ messageId }) => messageId === message.id))
    // A message that is answered again has taught what it had to teach.
    if ((await fromMessage()).length === 0) {
      await db.memories.bulkAdd(lesson.memories)
      for (const memory of lesson.memories)
        if (!memory.pending) await oneSettling(() => settle(db, memories, memory, signal))
    }
    return { ...lesson, memories: await fromMessage() }
  }

  /** Past this much text, vectors would take many minutes. Keywords serve while the background makes them. */
  async function makeRecallable(
    characters: number,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ): Promise<void> {
    if (characters <= MOST_AWAITED_CHARACTERS) return catchUp(signal, onProgress)
    await messages.sync()
    void resume()
  }

  async function edit(id: string, change: MemoryChange): Promise<void> {
    await editMemory(db, id, change, now())
    const memory = await db.memories.get(id)
    if (memory?.unsettled && !memory.pending) await oneSettling(() => settle(db, memories, memory))
  }

  // What failed is found missing again at the next call, and recall works by keywords meanwhile.
  const resume = coalesce(() =>
    importer
      .resume(closed.signal)
      .then(() => catchUp())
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
      for (const memory of (await memories.all()).filter(({ unsettled, pending }) => unsettled && !pending)) {
        await scheduler.idle()
        await oneSettling(() => settle(db, memories, memory, pacing.signal))
      }
    })
  }

  return {
    learn,
    edit,
    importer,
    all: memories.all,
    nearest: memories.nearest,
    unlearn: (messageIds) => unlearn(db, messageIds),
    recall: async (query) => recall({ db, models, messages, memories }, { ...query, since: await keptSince() }),
    forget: async (ids) => {
      await forget(db, ids)
      await Promise.all([memories.text.sync(), messages.sync()])
    },
    forgetEverything: async () => {
      await forgetEverything(db)
      await Promise.all([memories.text.sync(), messages.sync()])
    },
    resume,
    close: () => {
      closed.abort(cancelledError())
      memories.text.close()
      messages.close()
    },
  }
}
