import type { Place } from '#shared/answer.ts'
import { unbuilt } from '#shared/unbuilt.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'

export interface DocumentMethods {
  'documents.add': Method<{ file: File; password?: string }, { id: string; name: string }>
  'documents.list': Method<undefined, { id: string; name: string }[]>
  'documents.read': Method<{ id: string }, { page?: number; text: string }[]>
  'documents.search': Method<{ query: string; limit?: number }, (Place & { text: string })[]>
  'documents.remove': Method<{ id: string }>
}

export function documentHandlers(_host: Host): Handlers<DocumentMethods> {
  return {
    'documents.add': unbuilt,
    'documents.list': unbuilt,
    'documents.read': unbuilt,
    'documents.search': unbuilt,
    'documents.remove': unbuilt,
  }
}
