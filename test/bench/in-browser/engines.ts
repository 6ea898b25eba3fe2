import { findModel, PINNED_CHAT_MODELS } from '#models/catalogue/catalogue.ts'
import { createDecoder, type Decoder } from '#models/decoding/decoder.ts'
import { chooseToken } from '#models/decoding/sampling.ts'
import { threadCount } from '#models/engines/threads.ts'
import { opfsDisk } from '#models/files/opfs-disk.ts'
import { rungKey } from '#models/ladder/rungs.ts'
import { loadNetwork } from '#models/load-chat-model.ts'
import { openPreferences } from '#models/preferences.ts'
import { timed } from '../../eval/timing.ts'

const LONG_PROMPT = 2000
const { signal } = new AbortController()

/** The product's decoders for an installed model, side by side. */
export function engines() {
  const decoders: Record<string, Decoder> = {}
  let prompts = 0
  /** No two begin alike, so none is in the cache. */
  function newPrompt(length: number): number[] {
    const first = 1000 + prompts++
    return Array.from({ length }, (_, at) => first + 7 * at)
  }
  return {
    'engine.load': async ({ id, backend }) => {
      const model = findModel(PINNED_CHAT_MODELS, id)
      decoders[backend] = createDecoder(await loadNetwork(opfsDisk, model, backend, { signal, emit: () => {} }))
      return { threads: threadCount(navigator.hardwareConcurrency) }
    },
    'engine.time': async ({ backend, promptTokens, outputTokens }) => {
      const tokens = newPrompt(promptTokens)
      const addToken = async () =>
        tokens.push(chooseToken(await decoders[backend].nextLogits(tokens, signal), 0, Math.random))
      const reading = await timed(addToken)
      const writing = await timed(async () => {
        for (let written = 0; written < outputTokens; written++) await addToken()
      })
      return { readsPerSecond: (1000 * promptTokens) / reading, writesPerSecond: (1000 * outputTokens) / writing }
    },
    'engine.stop': async ({ afterMs }) =>
      (await timed(() => decoders.simd.nextLogits(newPrompt(LONG_PROMPT), AbortSignal.timeout(afterMs)))) - afterMs,
    'engine.giveUp': ({ id, backend }) => {
      const key = rungKey({ model: findModel(PINNED_CHAT_MODELS, id), backend })
      return openPreferences().update(() => ({ failedRungs: { [key]: 'The benchmark has set it aside.' } }))
    },
  }
}
