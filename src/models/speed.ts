import { PINNED_CHAT_MODELS } from './catalogue/catalogue.ts'
import { SELF_CHECK } from './ladder/self-check.ts'
import type { Preferences } from './preferences.ts'
import type { ChatEngine } from './types.ts'

/** In tokens. */
export interface Speed {
  readsPerSecond: number
  writesPerSecond: number
}

export async function measureSpeed(engine: ChatEngine, maxTokens: number, signal: AbortSignal): Promise<Speed> {
  // A new opening each time, or the engine would remember the prompt and not read it.
  const system = `${crypto.randomUUID().slice(0, 6)}. Tell a long story about what the user describes.`
  const started = performance.now()
  let firstAt: number | undefined
  const onText = (): void => {
    firstAt ??= performance.now()
  }
  const { promptTokens, outputTokens } = await engine.generate(
    { messages: [{ role: 'system', content: system }, ...SELF_CHECK], maxTokens, temperature: 0 },
    { signal, onText },
  )
  signal.throwIfAborted()
  const ended = performance.now()
  return {
    readsPerSecond: (1000 * promptTokens) / ((firstAt ?? ended) - started),
    writesPerSecond: outputTokens > 1 ? (1000 * (outputTokens - 1)) / (ended - (firstAt ?? started)) : 0,
  }
}

/**
 * A model's speed as measured here. Failing that, an estimate from another on Alcove's own engine, where time goes
 * with the number of weights.
 */
export function speedOf(id: string, speeds: Preferences['speeds']): (Speed & { estimated: boolean }) | undefined {
  const scaled = ({ readsPerSecond, writesPerSecond }: Speed, by: number): Speed => ({
    readsPerSecond: readsPerSecond * by,
    writesPerSecond: writesPerSecond * by,
  })
  if (speeds[id]) return { ...scaled(speeds[id], 1), estimated: false }
  const model = PINNED_CHAT_MODELS.find((pinned) => pinned.id === id)
  const other = PINNED_CHAT_MODELS.find((pinned) => speeds[pinned.id]?.backend === 'simd')
  const known = other && speeds[other.id]
  return model && known && { ...scaled(known, other.weights.bytes / model.weights.bytes), estimated: true }
}
