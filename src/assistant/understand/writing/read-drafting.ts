import { type Classifier, defineClassifier, type Embedding, type Guess } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { DRAFT_CHANGES, type Drafting, NEW_DRAFTS } from '#shared/understanding.ts'
import type { Reading } from '../classify.ts'
import { segmentsOf } from '../segments.ts'

const classifier: Classifier<Drafting | 'other'> = defineClassifier(
  [...NEW_DRAFTS, ...DRAFT_CHANGES, 'other'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** How likely a message must be for a draft. With less, a request for a poem or a list of snacks would get a lease's facts. */
const LEAST_CHANCE = { draft: 0.4, change: 0.2, unlikeAct: 0.85, offered: 0.08 }
/** A request for a draft is often taken for a note or a question, and seldom so surely for one of these. */
const UNLIKE = { acts: ['agenda', 'instruct', 'forget', 'calculate'], probability: 0.8 }

/**
 * The draft that a message asks for, or the change to the one that is open. It is judged whole: its other sentences
 * give the background and say what to put in, though alone they would read as notes and questions.
 */
export async function draftingOf(
  text: string,
  readings: Reading[],
  isDraftOpen: boolean,
  embedder?: Embedding,
  signal?: AbortSignal,
): Promise<{ drafting?: Drafting; mayDraft: boolean }> {
  // What follows the first line is material, such as the email to reply to.
  const [request = '', ...material] = text.trim().split('\n')
  // In "They cancelled. Write to them" and "Reply to Jo. I won't pay", the news outweighs the request.
  const segments = segmentsOf(request)
  const ends = segments.length > 1 ? [...segments.slice(0, 1), ...segments.slice(-1)] : []
  const [whole, opening, closing] = await classifier([request, ...ends], embedder, signal)
  const drafting =
    (isDraftOpen && material.length === 0 ? among(whole, DRAFT_CHANGES, LEAST_CHANCE.change) : undefined) ??
    among(whole, NEW_DRAFTS, readings.every(isUnlike) ? LEAST_CHANCE.unlikeAct : LEAST_CHANCE.draft) ??
    among(closing, NEW_DRAFTS, LEAST_CHANCE.draft) ??
    among(opening, NEW_DRAFTS, LEAST_CHANCE.draft)
  if (drafting === 'actions' && material.length > 0) return { mayDraft: false }
  return { drafting, mayDraft: among(whole, ['letter'], LEAST_CHANCE.offered) !== undefined }
}

const isUnlike = ({ act, probability }: Reading): boolean =>
  UNLIKE.acts.includes(act) && probability >= UNLIKE.probability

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
