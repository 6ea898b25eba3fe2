import { reaches, type Scope } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'

/** A persona sees what the user told the default assistant only if it is allowed to. */
export async function scopeOf(db: Database, { id, projectId, personaId }: ChatRow): Promise<Scope> {
  const isApart = personaId !== undefined && !(await db.personas.get(personaId))?.seesProfileMemories
  return { chatId: id, projectId, personaId, alsoSees: isApart ? 'nothing' : 'shared' }
}

export function sees(scope: Scope, memory: MemoryRow): boolean {
  return memory.chatOnly && scope.alsoSees !== 'everything' ? memory.chatId === scope.chatId : reaches(scope, memory)
}

/** Only memories of one scope can repeat or replace each other. */
export function scopeKey({ personaId, projectId, chatOnly, chatId }: MemoryRow): string {
  if (chatOnly) return `chat ${chatId}`
  return personaId === undefined ? `project ${projectId ?? ''}` : `persona ${personaId}`
}
