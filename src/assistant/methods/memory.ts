import { unbuilt } from '#shared/unbuilt.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { MemoryKind } from '#storage/tables/memories.ts'
import type { Host } from '../host.ts'

export interface MemoryMethods {
  'memory.list': Method<undefined, { id: string; kind: MemoryKind; text: string; current: boolean }[]>
  'memory.recall': Method<{ query: string; limit?: number; at?: number }, { id: string; text: string; at: number }[]>
  'memory.forget': Method<{ id: string }>
  'chats.import': Method<{ file: File }, { chats: number; messages: number }>
}

export function memoryHandlers(_host: Host): Handlers<MemoryMethods> {
  return { 'memory.list': unbuilt, 'memory.recall': unbuilt, 'memory.forget': unbuilt, 'chats.import': unbuilt }
}
