import { AlcoveError } from '#shared/errors.ts'
import type { ChatEngine, ChatMessage } from '../types.ts'

/** Over 64 tokens, because a faulty attention kernel can be right on short inputs. */
export const SELF_CHECK: ChatMessage[] = [
  {
    role: 'user',
    content:
      'The old lighthouse stands on a rock at the mouth of the harbour. It was built long ago, when sailing ships ' +
      'still carried timber and salt along the coast. Every spring its keeper paints the walls white and polishes ' +
      'the great lamp. The door of the lighthouse is green. Visitors may climb the stairs on Sundays.\n\n' +
      'What color is the door of the lighthouse?',
  },
]
const EXPECTED = /\bgreen\b/i
const MAX_TOKENS = 24

/** Rejects unless the engine gives the expected answer within `limitMs`. A GPU driver can return nonsense in silence. */
export async function selfCheck(engine: Pick<ChatEngine, 'generate'>, limitMs?: number): Promise<void> {
  const done = new AbortController()
  const timer = limitMs === undefined ? undefined : setTimeout(() => done.abort(), limitMs)
  const tooSlow = new Promise<undefined>((resolve) => done.signal.addEventListener('abort', () => resolve(undefined)))
  const answered = new AbortController()
  const onText = (text: string): void => void (EXPECTED.test(text) && answered.abort())
  const request = { messages: SELF_CHECK, maxTokens: MAX_TOKENS, temperature: 0 }
  const result = await Promise.race([engine.generate(request, { signal: answered.signal, onText }), tooSlow]).finally(
    () => clearTimeout(timer),
  )
  if (!result) throw new AlcoveError('model-failed', 'It is too slow here to be of use.')
  if (!EXPECTED.test(result.text)) throw new AlcoveError('model-failed', 'It gave a wrong answer to a test question.')
}
