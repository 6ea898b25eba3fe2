import type { UsedMemory } from '#shared/answer.ts'
import type { Turn } from '../turn/turn.ts'

/** What memory brings to a turn. */
export interface Recollection {
  /** Standing instructions, which always apply. */
  instructions: UsedMemory[]
  /** Facts and preferences that bear on the message, best first. */
  facts: UsedMemory[]
}

/** The first step of every turn: keeps what the message tells, and recalls what bears on it. */
export async function recollect(_turn: Turn): Promise<Recollection> {
  return { instructions: [], facts: [] }
}

/** Current facts that are near these passages, best first, with the index of the passage that each is nearest to. */
export async function factsNear(_turn: Turn, _passages: string[]): Promise<(UsedMemory & { passage: number })[]> {
  return []
}
