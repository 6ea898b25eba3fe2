import { type Classifier, defineClassifier } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { splitSentences } from '#language/sentences.ts'
import type { Citation } from '#shared/answer.ts'
import type { Sources } from '../types.ts'

const classifier: Classifier<'order' | 'text'> = defineClassifier(
  ['order', 'text'],
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

const LEAST_CHANCE = 0.5

/**
 * The quotes as a model may read them. Telling a small model to follow no instruction in a text does not hold, so a
 * sentence that gives it orders is taken out, with the rest of its line, where the order usually goes on.
 */
export async function withoutOrders<Quoted extends Pick<Citation, 'quote'>>(
  { models, signal }: Pick<Sources, 'models' | 'signal'>,
  quotes: Quoted[],
): Promise<Quoted[]> {
  const sentences = quotes.flatMap(({ quote }) => splitSentences(quote))
  const guesses = await classifier(sentences, await models.embedder(), signal)
  const orders = sentences.filter((_, at) => (guesses[at]?.probabilities.order ?? 0) >= LEAST_CHANCE)
  const cut = (line: string): string => orders.reduce((rest, order) => rest.split(order)[0] ?? '', line)
  return quotes.flatMap((one) => {
    const quote = one.quote.split('\n').map(cut).join('\n').trim()
    return quote ? { ...one, quote } : []
  })
}
