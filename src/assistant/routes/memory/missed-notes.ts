import { contentTerms } from '#language/terms.ts'
import { holdsSecret } from '#memory/capture/secrets.ts'
import { isRecallable } from '#memory/recall/message-index.ts'
import { sayings } from '#memory/rows.ts'
import { memorySettings } from '#memory/settings.ts'
import { reaches } from '#shared/scope.ts'
import { chanceOf } from '#shared/understanding.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Turn } from '../../turn-context.ts'
import { hasQuestionForm } from '../../understand/shape.ts'

const LATEST_MESSAGES = 300
const MOST_FOUND = 8
const WORDS = { least: 6, most: 60 }
const LEAST_NEW_TERMS = 2
const LEAST_TELLING = 0.05
const MOST_ASKING = 0.7

/**
 * The user's recent statements that were taken for something else, in the form of notes, so that a misreading costs
 * one reply and not the fact. They are never stored.
 */
export async function missedNotes(turn: Turn, question: string): Promise<MemoryRow[]> {
  const { workspace, recollection, message, chat } = turn
  const { db } = workspace
  const { approveFirst, retentionDays } = await memorySettings.read(db)
  if (approveFirst) return []
  const since = retentionDays === null ? 0 : message.at - retentionDays * 24 * 3600 * 1000
  const latest = await db.messages.where('at').between(since, message.at).reverse().limit(LATEST_MESSAGES).toArray()
  const noted = new Set(recollection.known.flatMap(sayings).map(({ messageId }) => messageId))
  const asked = new Set(contentTerms(question))
  const found: MemoryRow[] = []
  for (const row of latest.filter((one) => !noted.has(one.id) && isStatement(one, asked))) {
    const reply = latest.find(({ chatId, position }) => chatId === row.chatId && position === row.position + 1)
    // What had an answer was a question.
    if (found.length === MOST_FOUND || !reply?.answer || reply.answer.sure || reply.answer.basis === 'documents')
      continue
    const [owner, trace] = [await db.chats.get(row.chatId), await db.traces.get(reply.id)]
    const { parts = [], pretending } = trace?.understanding ?? {}
    const mayTell =
      !pretending &&
      parts.some((part) => chanceOf(part, 'tell') >= LEAST_TELLING && chanceOf(part, 'ask', 'agenda') < MOST_ASKING)
    if (!mayTell || !owner || owner.personaId !== chat.personaId || !reaches(recollection.scope, owner)) continue
    const { id, text, at, chatId } = row
    found.push({ id, text, at, chatId, messageId: id, label: 'fact', repeats: [], edits: [], unsettled: true })
  }
  return found
}

function isStatement(row: MessageRow, asked: Set<string>): boolean {
  const { role, text, pasted } = row
  const { length } = text.split(/\s+/)
  if (role !== 'user' || pasted?.length || length < WORDS.least || length > WORDS.most || text.includes('?'))
    return false
  const isNew = contentTerms(text).filter((term) => !asked.has(term)).length >= LEAST_NEW_TERMS
  return isNew && isRecallable(row) && !holdsSecret(text) && !hasQuestionForm(text)
}
