import type { Models } from '#models/types.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { Database } from '#storage/database.ts'

export interface MemoryOptions {
  db: Database
  models: Models
  scheduler: Scheduler
  now: () => number
}

export interface Memory {
  /** Undoes what was learned from messages that are being edited or deleted. Safe inside a transaction on all tables. */
  unlearn(messageIds: string[]): Promise<void>
  /** Takes up background work. Called at the start, after each turn and whenever the models change. */
  resume(): void
  close(): void
}

export function openMemory(_options: MemoryOptions): Memory {
  return { unlearn: async () => {}, resume: () => {}, close: () => {} }
}
