import type { UsedMemory } from '#shared/answer.ts'
import type { MemoryKind, MemoryLabel, MemoryRow, Saying } from '#storage/tables/memories.ts'
import { claimOf } from './change/claim.ts'
import type { Told } from './change/relation.ts'

const KINDS: Record<MemoryLabel, MemoryKind> = {
  fact: 'semantic',
  preference: 'semantic',
  instruction: 'procedural',
  decision: 'episodic',
  event: 'episodic',
  'to-do': 'episodic',
}

export function kindOf({ label }: Pick<MemoryRow, 'label'>): MemoryKind {
  return KINDS[label]
}

export function isCurrent(memory: MemoryRow): boolean {
  return !memory.ended && !memory.pending
}

/** The user's words, with the proposal that they accept. */
export function fullText({ text, proposal }: Pick<MemoryRow, 'text' | 'proposal'>): string {
  return proposal ? `${text} (accepting: ${proposal})` : text
}

/** Every time that it was said, in the words used then. */
export function sayings({ text, edits, at, chatId, messageId, repeats }: MemoryRow): Saying[] {
  return [{ text: edits[0]?.text ?? text, at, chatId, messageId }, ...repeats]
}

export function lastSaidAt(memory: MemoryRow): number {
  return Math.max(memory.at, ...[...memory.repeats, ...memory.edits].map(({ at }) => at))
}

export function toUsed(memory: MemoryRow): UsedMemory {
  return { id: memory.id, text: fullText(memory), at: memory.at, chatId: memory.chatId }
}

const parsed = new Map<string, { text: string; told: Told }>()

/** Parsing is slow, and the same memories are compared again and again. */
export function toldOf({ id, text, label, proposal }: MemoryRow): Told {
  const cached = parsed.get(id)
  if (cached?.text === text) return cached.told
  const told = { ...claimOf(proposal ?? text), label }
  parsed.set(id, { text, told })
  return told
}
