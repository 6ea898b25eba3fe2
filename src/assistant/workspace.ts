import { type Folders, openFolders } from '#documents/folder/folders.ts'
import { type Library, openLibrary } from '#documents/library.ts'
import type { ToldIn } from '#memory/import/read-notes.ts'
import { type Memory, openMemory } from '#memory/memory.ts'
import type { Models } from '#models/types.ts'
import { openPersonas, type Personas } from '#personas/personas.ts'
import type { Exclusive, IsUnderWay } from '#shared/exclusive.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { Database } from '#storage/database.ts'
import { openTables, type Tables } from '#tables/tables.ts'
import { openTuning, type Tuning } from '#tuning/tuning.ts'
import { type Chats, openChats } from './transcripts/chats.ts'

/** One profile's database and the services over it. */
export interface Workspace {
  db: Database
  chats: Chats
  library: Library
  folders: Folders
  memory: Memory
  personas: Personas
  tables: Tables
  tuning: Tuning
  /** Takes up unfinished background work. */
  resume(): void
  close(): void
}

export interface WorkspaceOptions {
  db: Database
  models: Models
  scheduler: Scheduler
  exclusive: Exclusive
  isUnderWay: IsUnderWay
  now: () => number
  baseUrl: string
  launchReader: LaunchWorker
  launchTuning: LaunchWorker
  toldIn: ToldIn
  onProgress: () => void
  onFolderActivity: () => void
  onTraining: () => void
  onPrivateChange: () => void
}

export function openWorkspace(options: WorkspaceOptions): Workspace {
  const { db } = options
  const library = openLibrary(options)
  const folders = openFolders(options, library)
  const memory = openMemory(options)
  const personas = openPersonas(options)
  const tuning = openTuning({ ...options, waitForTurn: () => library.resume().then(options.scheduler.idle) })
  return {
    db,
    chats: openChats(db, memory, options.onPrivateChange),
    library,
    folders,
    memory,
    personas,
    tables: openTables(db, options.models),
    tuning,
    resume(): void {
      void library.resume()
      void memory.resume()
    },
    close(): void {
      for (const service of [folders, library, memory, personas, tuning, db]) service.close()
    },
  }
}
