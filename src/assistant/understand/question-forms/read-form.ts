import { type Classifier, defineClassifier, type Embedding } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { type Part, QUESTION_FORMS, type QuestionForm } from '#shared/understanding.ts'

const classifier: Classifier<QuestionForm> = defineClassifier(
  QUESTION_FORMS,
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** A question with the sort of answer that it wants. */
export async function withForm(part: Part, embedder?: Embedding, signal?: AbortSignal): Promise<Part> {
  const [guess] = part.act === 'ask' ? await classifier([part.text], embedder, signal) : []
  return guess ? { ...part, form: guess.label } : part
}
