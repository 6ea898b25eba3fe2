import { splitSentences } from '#language/sentences.ts'
import { dictionary } from '#language/spelling.ts'
import { words } from '#language/words.ts'
import type { ChatEngine } from '#models/types.ts'
import type { Citation } from '#shared/answer.ts'
import { withoutOrders } from '../evidence/orders/without-orders.ts'
import type { Turn } from '../turn-context.ts'
import { withBlanks } from './drafts/blanks.ts'
import { fitPrompt } from './fit-prompt.ts'
import { generate } from './generate.ts'
import { worked } from './worked.ts'

const SYSTEM = 'Say in one sentence what the document is and what it covers.'
const EXAMPLE = worked(
  'Pool rules\n- Children under 8 need an adult.\n- Lanes are booked online.\n- Lockers take a £1 coin.',
  'These are the rules of a swimming pool, on supervising children, booking lanes and using lockers.',
)
/** A processor reads this many in about ten seconds. */
const MOST_WORDS = 220

/** A sentence on what a document is, from its key sentences. Undefined if it has a name or figure that they lack. */
export async function overviewOf(turn: Turn, engine: ChatEngine, keys: Citation[]): Promise<string | undefined> {
  const read = await withoutOrders(turn, keys)
  const [first] = read
  if (!first) return undefined
  const step = Math.ceil(words(read.map(({ quote }) => quote).join(' ')).length / MOST_WORDS)
  const points = read.filter((_, at) => at % step === 0).map(({ quote }) => `- ${quote}`)
  const source = [first.headings?.[0] ?? first.documentName, ...points].join('\n')
  const prompt = await fitPrompt(engine, { system: SYSTEM, history: EXAMPLE, forms: [source], maxTokens: 70 })
  const { text, finish } = await generate(turn, engine, prompt, {
    temperature: 0,
    onText: (soFar) => splitSentences(soFar).length < 2,
  })
  const [sentence = '', next] = splitSentences(text)
  const isWhole = finish === 'end' || next !== undefined
  return isWhole && withBlanks(sentence, source, await dictionary()) === sentence ? sentence : undefined
}
