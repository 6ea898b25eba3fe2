import { type Classifier, defineClassifier } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { isCurrent, toUsed } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import type { Turn } from '../../turn-context.ts'
import { hasReference } from './references.ts'

const saysWhoSigns: Classifier<'sender' | 'other'> = defineClassifier(
  ['sender', 'other'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

const ABOUT_THE_SENDER = ['what is my name', 'how do i sign off my emails']
const NEAREST_JUDGED = 6
const LEAST_CHANCE = 0.4
/** A request leaves out what the user has told already, and a policy number shares few words with any. */
const LEAST_COSINE = { note: 0.15, reference: 0.12 }
/** In cosine: among many notes some are that near by chance, so only those close to the nearest count. */
const MARGIN = 0.15
const MOST_NOTES = 4

/** The notes that hold now and bear on a request for a draft. */
export async function notesOn(turn: Turn, request: string): Promise<UsedMemory[]> {
  const { near, known } = turn.recollection
  const { leading, outdated } = await answerTo(turn, request)
  const least = Math.max(LEAST_COSINE.note, ...near.map(({ cosine }) => cosine - MARGIN))
  const close = near.filter(({ cosine }) => cosine >= least).sort((a, b) => b.cosine - a.cosine)
  const reference = near.find(({ memory, cosine }) => cosine >= LEAST_COSINE.reference && hasReference(memory.text))
  // "The flight was late. I spent £90" is kept as two notes.
  const withSiblings = [...close, ...(reference ? [reference] : [])].flatMap(({ memory }) =>
    known.filter((other) => other.id === memory.id || (memory.messageId && other.messageId === memory.messageId)),
  )
  const all = [...leading, ...withSiblings.filter(isCurrent).map(toUsed)]
  return distinct(all.filter(({ id }) => !outdated.includes(id))).slice(0, MOST_NOTES)
}

/** The notes that say who signs, the latest first. */
export async function notesOnSender({ workspace, models, recollection, signal }: Turn): Promise<UsedMemory[]> {
  const notes = recollection.known.filter(isCurrent)
  const near = []
  for (const question of ABOUT_THE_SENDER)
    near.push(...(await workspace.memory.nearest(question, notes, NEAREST_JUDGED, signal)))
  const judged = distinct(near.map(({ memory }) => toUsed(memory)))
  const guesses = await saysWhoSigns(
    judged.map(({ text }) => text),
    await models.embedder(),
    signal,
  )
  return judged.filter((_, at) => guesses[at]?.label === 'sender').sort((a, b) => b.at - a.at)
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
