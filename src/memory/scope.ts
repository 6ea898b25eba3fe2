import type { Database } from '#storage/database.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'

type Owned = Pick<ChatRow, 'projectId' | 'personaId'>

/** Where memory is looked at from. */
export interface Scope extends Owned {
  chatId?: string
  /** For a persona: whether it may see what the user told the default assistant. */
  seesProfile?: boolean
  /** Looks into every project at once. */
  allProjects?: boolean
}

export async function scopeOf(db: Database, { id, projectId, personaId }: ChatRow): Promise<Scope> {
  const persona = personaId === undefined ? undefined : await db.personas.get(personaId)
  return { chatId: id, projectId, personaId, seesProfile: persona?.seesProfileMemories }
}

/** Whether a chat, or what was learned in it, can be seen from a scope. */
export function reaches(scope: Scope, { projectId, personaId }: Owned): boolean {
  if (personaId !== undefined) return personaId === scope.personaId
  if (scope.personaId !== undefined && !scope.seesProfile) return false
  return projectId === undefined || projectId === scope.projectId || scope.allProjects === true
}

export function sees(scope: Scope, memory: MemoryRow): boolean {
  return memory.chatOnly ? memory.chatId === scope.chatId : reaches(scope, memory)
}

/** Only memories of one scope can repeat or replace each other. */
export function scopeKey({ personaId, projectId, chatOnly, chatId }: MemoryRow): string {
  if (chatOnly) return `chat ${chatId}`
  return personaId === undefined ? `project ${projectId ?? ''}` : `persona ${personaId}`
}
