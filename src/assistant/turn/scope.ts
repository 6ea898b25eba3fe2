import { hasOwnFiles, isSample } from '#shared/samples.ts'
import { EVERY_PROJECT, inProject } from '#shared/scope.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { Workspace } from '../workspace.ts'

/** The documents that a chat searches: its persona's, those that it chose, or its project's and those of no project. */
export async function documentsInScope({ library, personas }: Workspace, chat: ChatRow): Promise<DocumentRow[]> {
  if (chat.personaId !== undefined) {
    const { documentIds, projectIds } = await personas.get(chat.personaId)
    return (await library.list(EVERY_PROJECT)).filter(
      ({ id, projectId = '' }) => documentIds.includes(id) || projectIds.includes(projectId),
    )
  }
  if (chat.documentMode === 'none') return []
  const chosen = chat.documentIds && new Set(chat.documentIds)
  if (chosen) return (await library.list(EVERY_PROJECT)).filter(({ id }) => chosen.has(id))
  const seen = await library.list(
    chat.projectId === undefined && chat.everyProject ? EVERY_PROJECT : inProject(chat.projectId),
  )
  // A made-up tenancy must not answer for the user's real one.
  return hasOwnFiles(await library.list(EVERY_PROJECT)) ? seen.filter((document) => !isSample(document)) : seen
}
