import { AlcoveError } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import { findModel, PINNED_CHAT_MODELS } from './catalogue/catalogue.ts'
import type { Disk } from './files/disk.ts'
import type { LlmMethods, LoadedChatModel, LoadOptions } from './worker-methods.ts'

export function llmHandlers(disk: Disk): Handlers<LlmMethods> {
  let chatModel: LoadedChatModel | undefined
  const queue = createQueue()

  // Each engine is megabytes of script, so only the one that is wanted is fetched.
  async function load(input: LlmMethods['load']['input'], options: LoadOptions): Promise<LoadedChatModel> {
    const { id, backend } = input
    if (backend === 'webllm') return (await import('./engines/webllm/load.ts')).loadWebLlm(input, options.emit)
    const { loadChatModel } = await import('./load-chat-model.ts')
    return loadChatModel(disk, findModel(PINNED_CHAT_MODELS, id), backend, options)
  }

  function loaded(): LoadedChatModel {
    if (chatModel) return chatModel
    throw new AlcoveError('model-missing', 'No chat model is loaded. Install one under Models.')
  }

  return {
    load: (input, context) =>
      queue(async () => {
        chatModel = await load(input, context)
      }),
    countTokens: ({ messages }) => loaded().countTokens(messages),
    generate: (request, { signal, emit }) => queue(() => loaded().generate(request, signal, emit)),
    probe: (request, { signal }) =>
      queue(async () => {
        const result = await loaded().probe?.(request, signal)
        if (result) return result
        throw new AlcoveError('invalid-input', 'This model cannot be tuned. Choose one of the SmolLM2 models.')
      }),
  }
}
