import { isCurrent, toUsed } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import type { Turn } from '../../turn-context.ts'
import { hasReference } from './references.ts'

const ABOUT_THE_SENDER = ['what is my name', 'how do i sign off my emails']
const LEAST_CHANCE = 0.4
/** A policy or membership number shares few words with the letter that needs it. */
const LEAST_COSINE = { reference: 0.12, sender: 0.35 }
const MOST_NOTES = 4

/** The notes that hold now and bear on a request for a draft. */
export async function notesOn(turn: Turn, request: string): Promise<UsedMemory[]> {
  const { facts, near } = turn.recollection
  const { leading, outdated } = await answerTo(turn, request)
  const reference = near.find(({ memory, cosine }) => cosine >= LEAST_COSINE.reference && hasReference(memory.text))
  const all = [...leading, ...facts, ...(reference ? [toUsed(reference.memory)] : [])]
  return distinct(all.filter(({ id }) => !outdated.includes(id))).slice(0, MOST_NOTES)
}

/** The notes that say who signs. */
export async function notesOnSender(turn: Turn): Promise<UsedMemory[]> {
  const { workspace, recollection, signal } = turn
  const notes = recollection.known.filter((note) => isCurrent(note) && note.label !== 'instruction')
  const found: UsedMemory[] = []
  for (const question of ABOUT_THE_SENDER) {
    const { leading } = await answerTo(turn, question)
    const [nearest] = leading.length > 0 ? [] : await workspace.memory.nearest(question, notes, 1, signal)
    found.push(...leading, ...(nearest && nearest.cosine >= LEAST_COSINE.sender ? [toUsed(nearest.memory)] : []))
  }
  return distinct(found)
}

const distinct = (notes: UsedMemory[]): UsedMemory[] => [...new Map(notes.map((note) => [note.id, note])).values()]

async function answerTo(
  { workspace, recollection, signal }: Turn,
  question: string,
): Promise<{ leading: UsedMemory[]; outdated: string[] }> {
  const among = recollection.known.filter(({ label }) => label !== 'instruction')
  const [best] = await workspace.memory.findNotes(question, among, { signal })
  if (!best) return { leading: [], outdated: [] }
  const [now, ...before] = best.notes
  const answers = isCurrent(now) && (best.chance >= LEAST_CHANCE || best.sharesName)
  return { leading: answers ? [toUsed(now)] : [], outdated: before.map(({ id }) => id) }
}
