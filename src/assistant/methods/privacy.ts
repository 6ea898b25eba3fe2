import { unbuilt } from '#shared/unbuilt.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'

export interface PrivacyMethods {
  'privacy.eraseEverything': Method
}

export function privacyHandlers(_host: Host): Handlers<PrivacyMethods> {
  return { 'privacy.eraseEverything': unbuilt }
}
