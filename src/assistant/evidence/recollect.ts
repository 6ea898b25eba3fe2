import { isCurrent, toUsed } from '#memory/rows.ts'
import { scopeOf } from '#memory/scope.ts'
import type { Recollection, Turn } from '../turn-context.ts'

const MOST_FACTS = 3
const LEAST_COSINE = 0.25

/** What is known that bears on a message. */
export async function recollect({
  workspace: { db, memory },
  chat,
  message,
  signal,
}: Pick<Turn, 'workspace' | 'chat' | 'message' | 'understanding' | 'signal'>): Promise<Recollection> {
  const scope = await scopeOf(db, chat)
  const seen = (await memory.all(scope)).filter((row) => !row.pending)
  const known = seen.filter(({ messageId }) => messageId !== message.id)
  const current = known.filter(isCurrent)
  const notes = current.filter(({ label }) => label !== 'instruction')
  const near = await memory.nearest(message.text, notes, 10, signal)
  const facts = near
    .filter(({ cosine }) => cosine >= LEAST_COSINE)
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, MOST_FACTS)
  const instructions = current.filter(({ label }) => label === 'instruction').map(toUsed)
  return { scope, known, instructions, near, facts: facts.map((hit) => toUsed(hit.memory)) }
}
