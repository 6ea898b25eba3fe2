import { AlcoveError } from '#shared/errors.ts'
import type { ChatEngine, ChatMessage } from '../types.ts'

const LIGHTHOUSE =
  'The old lighthouse stands on a rock at the mouth of the harbour. It was built long ago, when sailing ships ' +
  'still carried timber and salt along the coast. Every spring its keeper paints the walls white and polishes ' +
  'the great lamp. The door of the lighthouse is green. Visitors may climb the stairs on Sundays.'
const QUESTION = 'What color is the door of the lighthouse?'

const CARGOES = ['timber', 'salt', 'wool', 'coal', 'barley', 'rope', 'slate']
const LOG = Array.from(
  { length: 75 },
  (_, day) =>
    `On day ${day + 1} a ship came in with ${12 + ((day * 37) % 80)} tons of ${CARGOES[day % CARGOES.length]}.`,
)

/** For the processor, where every start pays for it. Over 64 tokens, because a faulty kernel can be right on fewer. */
export const SELF_CHECK: ChatMessage[] = [{ role: 'user', content: `${LIGHTHOUSE}\n\n${QUESTION}` }]

/** For a GPU: as long as a prompt with passages, and longer than the 1,024 tokens that WebLLM reads at a time. */
export const LONG_SELF_CHECK: ChatMessage[] = [
  { role: 'user', content: [LOG.slice(0, 55).join(' '), LIGHTHOUSE, LOG.slice(55).join(' '), QUESTION].join('\n\n') },
]
const EXPECTED = /\bgreen\b/i
const MAX_TOKENS = 24

/** Rejects unless the engine gives the expected answer within `limitMs`. A GPU driver can return nonsense in silence. */
export async function selfCheck(
  engine: Pick<ChatEngine, 'generate'>,
  messages: ChatMessage[],
  limitMs?: number,
): Promise<void> {
  const done = new AbortController()
  const timer = limitMs === undefined ? undefined : setTimeout(() => done.abort(), limitMs)
  const tooSlow = new Promise<undefined>((resolve) => done.signal.addEventListener('abort', () => resolve(undefined)))
  const answered = new AbortController()
  const onText = (text: string): void => void (EXPECTED.test(text) && answered.abort())
  const request = { messages, maxTokens: MAX_TOKENS, temperature: 0 }
  const result = await Promise.race([engine.generate(request, { signal: answered.signal, onText }), tooSlow]).finally(
    () => clearTimeout(timer),
  )
  if (!result) throw new AlcoveError('model-failed', 'It is too slow here to be of use.')
  if (!EXPECTED.test(result.text)) throw new AlcoveError('model-failed', 'It gave a wrong answer to a test question.')
}
