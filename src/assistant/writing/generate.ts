import { spokenText } from '#memory/recall/message-index.ts'
import type { ChatEngine, ChatMessage, Generation, GenerationRequest } from '#models/types.ts'
import type { Answer } from '#shared/answer.ts'
import { timed } from '../timed.ts'
import type { Turn } from '../turn-context.ts'

interface Writing {
  temperature: number
  /** Gets the whole text so far. Returning false ends the writing. */
  onText(soFar: string): boolean
}

/** Runs the model and notes in the trace exactly what it read and wrote. */
export async function generate(
  turn: Turn,
  engine: ChatEngine,
  { messages, maxTokens, candidates }: Pick<GenerationRequest, 'messages' | 'maxTokens' | 'candidates'>,
  writing: Writing,
): Promise<Generation> {
  const enough = new AbortController()
  const signal = AbortSignal.any([turn.signal, enough.signal])
  const onText = (text: string): void => void (signal.aborted || writing.onText(text) || enough.abort())
  const result = await timed(turn, 'writing', () =>
    engine.generate({ messages, maxTokens, candidates, temperature: writing.temperature }, { signal, onText }),
  )
  Object.assign(turn.trace, {
    model: `${engine.model.name} (${engine.backend})`,
    prompt: messages,
    promptTokens: result.promptTokens,
    draft: result.text,
  })
  return result
}

export function historyOf({ history }: Turn): ChatMessage[] {
  return history.map((message) => ({ role: message.role, content: spokenText(message) }))
}

/** The chat model, unless the user stops the turn while it loads. */
export function engineUnlessStopped(turn: Turn): Promise<ChatEngine | undefined> {
  if (turn.signal.aborted) return Promise.resolve(undefined)
  const stopped = new Promise<undefined>((resolve) => turn.signal.addEventListener('abort', () => resolve(undefined)))
  return timed(turn, 'loading the model', () => Promise.race([turn.engine(), stopped]))
}

/** The chat model if it is a large one. A small one is not loaded only to be turned down. */
export async function largeEngine(turn: Turn, meanwhile?: Answer): Promise<ChatEngine | undefined> {
  if ((await turn.models.chosenChat())?.kind !== 'large') return undefined
  turn.show({ activity: 'Reading', answer: meanwhile })
  const engine = await engineUnlessStopped(turn)
  return engine?.model.kind === 'large' ? engine : undefined
}
