import { unbuilt } from '#shared/unbuilt.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'

export interface StorageMethods {
  'backup.export': Method<{ passphrase?: string }, Blob>
  'backup.restore': Method<{ file: Blob; passphrase?: string }>
}

export function storageHandlers(_host: Host): Handlers<StorageMethods> {
  return { 'backup.export': unbuilt, 'backup.restore': unbuilt }
}
