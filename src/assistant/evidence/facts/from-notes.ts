import { isCurrent, toUsed } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import type { Turn } from '../../turn-context.ts'

const ABOUT_THE_SENDER = ['what is my name', 'how do i sign off my emails']
const LEAST_CHANCE = 0.4
const MOST_NOTES = 4

/** The notes that hold now and bear on a draft's subjects. */
export async function notesOn(turn: Turn, subjects: string[]): Promise<UsedMemory[]> {
  const { leading, outdated } = await answersTo(turn, subjects)
  const near = turn.recollection.facts.filter(({ id }) => !outdated.has(id) && !leading.some((note) => note.id === id))
  return [...leading, ...near].slice(0, MOST_NOTES)
}

/** The notes that say who signs. */
export async function notesOnSender(turn: Turn): Promise<UsedMemory[]> {
  return (await answersTo(turn, ABOUT_THE_SENDER)).leading
}

async function answersTo(
  { workspace, recollection, signal }: Turn,
  questions: string[],
): Promise<{ leading: UsedMemory[]; outdated: Set<string> }> {
  const among = recollection.known.filter(({ label }) => label !== 'instruction')
  const leading = new Map<string, UsedMemory>()
  const outdated = new Set<string>()
  for (const question of questions) {
    const [best] = await workspace.memory.findNotes(question, among, { signal })
    if (!best) continue
    const [now, ...before] = best.notes
    for (const { id } of before) outdated.add(id)
    if (isCurrent(now) && (best.chance >= LEAST_CHANCE || best.sharesName)) leading.set(now.id, toUsed(now))
  }
  return { leading: [...leading.values()], outdated }
}
