import type { QuestionForm } from '#shared/understanding.ts'
import type { ChatModelInfo } from '../types.ts'

/** `verdict` puts yes or no above the quote. `doubt` may turn a sure quote into an unsure one. */
export type ReadingJob = 'verdict' | 'doubt'

/**
 * What a class of model has been measured to do better than the quote alone, by the form of the question. Any other
 * question gets the quote as it is. Add an entry only with its held-out figure in docs/evaluation.md.
 */
export const READING_JOBS: Record<ChatModelInfo['kind'], Partial<Record<QuestionForm, ReadingJob>>> = {
  small: {},
  large: { 'yes-no': 'verdict', case: 'doubt', open: 'doubt' },
}
