import { unbuilt } from '#shared/unbuilt.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'

export interface PersonaMethods {
  'personas.import': Method<{ file: File }, { id: string; name: string }>
}

export function personaHandlers(_host: Host): Handlers<PersonaMethods> {
  return { 'personas.import': unbuilt }
}
