import type { Table } from 'dexie'

export type MemoryKind = 'episodic' | 'semantic' | 'procedural'

export interface MemoryRow {
  id: string
  kind: MemoryKind
  /** The user's own words. */
  text: string
  at: number
  chatId?: string
  messageId?: string
  projectId?: string
  personaId?: string
  /** The newer memory that replaced it. */
  supersededBy?: string
}

export interface MemoryTables {
  memories: Table<MemoryRow, string>
}

export const MEMORY_STORES_V1 = {
  memories: 'id, chatId, messageId, at',
}
