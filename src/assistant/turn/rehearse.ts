import type { Models } from '#models/types.ts'
import type { Answer } from '#shared/answer.ts'
import type { Scope } from '#shared/scope.ts'
import { privateChats } from '../transcripts/private-chats.ts'
import type { Workspace } from '../workspace.ts'
import { choose } from './choose.ts'
import { openTurn } from './open-turn.ts'

interface Rehearsal {
  scope: Scope
  text: string
  at: number
  signal: AbortSignal
}

/** What a new chat would say to a question, with no chat model. Nothing is recorded. Undefined if it is read as several. */
export async function rehearse(
  workspace: Workspace,
  models: Models,
  { scope, text, at, signal }: Rehearsal,
): Promise<Answer | undefined> {
  const held = privateChats(() => {})
  const chatId = crypto.randomUUID()
  const where = { projectId: scope.projectId, everyProject: ['projects', 'everything'].includes(scope.alsoSees) }
  await held.add({ id: chatId, title: '', createdAt: at, updatedAt: at, revision: 0, ...where })
  const message = await held.append(chatId, { id: crypto.randomUUID(), role: 'user', text, at })
  const request = { chatId, options: { quoteOnly: true }, signal, emit: () => {} }
  const turn = await openTurn({ ...workspace, chats: { ...workspace.chats, ...held } }, models, request, message)
  const [only, other] = await choose(turn)
  return other || only?.offer.record ? undefined : only?.offer.write()
}
