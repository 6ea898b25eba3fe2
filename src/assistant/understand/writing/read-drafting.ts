import { type Classifier, defineClassifier, type Embedding, type Guess } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { splitSentences } from '#language/sentences.ts'
import { DRAFT_CHANGES, type Drafting, NEW_DRAFTS, type Part } from '#shared/understanding.ts'
import { KINDS, recast } from '../classify.ts'

const classifier: Classifier<Drafting | 'other'> = defineClassifier(
  [...NEW_DRAFTS, ...DRAFT_CHANGES, 'other'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** How likely a message must be for a draft, by whether it already read as a request to write. */
const LEAST_CHANCE = { write: 0.3, change: 0.5, inTheRunning: 0.45, otherAct: 0.65 }
/** "Email the plumber" is as much a to-do, so another act gives way sooner where writing was in the running. */
const IN_THE_RUNNING = 0.1

/** The part as a request for a draft, or for a change to the one that is open, if it is either. */
export async function withDrafting(
  part: Part,
  isDraftOpen: boolean,
  embedder?: Embedding,
  signal?: AbortSignal,
): Promise<Part> {
  // What follows the first line is material, such as the email to reply to.
  const [request = '', ...material] = part.text.split('\n')
  // In "They cancelled. Write to them" the news outweighs the request.
  const closing = splitSentences(request).slice(1).slice(-1)
  const [whole, end] = await classifier([request, ...closing], embedder, signal)
  const standing = part.act === 'write' ? 'write' : part.chances.write >= IN_THE_RUNNING ? 'inTheRunning' : 'otherAct'
  const drafting =
    (isDraftOpen && material.length === 0 ? among(whole, DRAFT_CHANGES, LEAST_CHANCE.change) : undefined) ??
    among(whole, NEW_DRAFTS, LEAST_CHANCE[standing]) ??
    among(end, NEW_DRAFTS, LEAST_CHANCE[standing])
  if (!drafting || (drafting === 'actions' && material.length > 0)) return part
  return { ...part, ...recast(part, KINDS, 'write'), drafting }
}

/** The likeliest of some labels, if together they are likely enough. */
function among(
  guess: Guess<Drafting | 'other'> | undefined,
  labels: readonly Drafting[],
  least: number,
): Drafting | undefined {
  const chance = (label: Drafting): number => guess?.probabilities[label] ?? 0
  const total = labels.reduce((sum, label) => sum + chance(label), 0)
  return total >= least ? labels.toSorted((a, b) => chance(b) - chance(a))[0] : undefined
}
