import { type Classifier, defineClassifier, type Embedding } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { suspectWords } from '#language/spelling.ts'
import { DRAFT_CHANGES, type Drafting, NEW_DRAFTS, type Part } from '#shared/understanding.ts'
import { KINDS, recast } from '../classify.ts'
import { pointsIn } from '../subjects/points.ts'

const classifier: Classifier<Drafting | 'other'> = defineClassifier(
  [...NEW_DRAFTS, ...DRAFT_CHANGES, 'other'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** How likely a message must be for a draft, by whether it already read as a request to write. */
const LEAST_CHANCE = { write: 0.5, change: 0.55, otherAct: 0.75 }
/** "Email the plumber" is as much a to-do, so another act gives way only where writing was in the running. */
const MAY_BE_WRITING = 0.15

/** The part as a request for a draft, or for a change to the one that is open, if it is either. */
export async function withDrafting(
  part: Part,
  isDraftOpen: boolean,
  embedder?: Embedding,
  signal?: AbortSignal,
): Promise<Part> {
  const mayBeNew = part.act === 'write' || part.chances.write >= MAY_BE_WRITING
  if (!mayBeNew && !isDraftOpen) return part
  // What follows the first line is material, such as the email to reply to.
  const [request = '', ...material] = part.text.split('\n')
  const [guess] = await classifier([request], embedder, signal)
  const among = (labels: readonly Drafting[], least: number): Drafting | undefined => {
    const chance = (label: Drafting): number => guess?.probabilities[label] ?? 0
    const total = labels.reduce((sum, label) => sum + chance(label), 0)
    return total >= least ? labels.toSorted((a, b) => chance(b) - chance(a))[0] : undefined
  }
  const drafting =
    (isDraftOpen && material.length === 0 ? among(DRAFT_CHANGES, LEAST_CHANCE.change) : undefined) ??
    (mayBeNew ? among(NEW_DRAFTS, LEAST_CHANCE[part.act === 'write' ? 'write' : 'otherAct']) : undefined)
  if (!drafting || (drafting === 'actions' && material.length > 0)) return part
  const subjects = await pointsIn(request.toLowerCase(), [], embedder, signal)
  // A name that the classifier has never seen can pass for politeness.
  const names = (await suspectWords(request.toLowerCase())).filter((word) => !subjects.join(' ').includes(word))
  const points = [...names, ...subjects]
  return { ...part, ...recast(part, KINDS, 'write'), bare: false, drafting, points }
}
