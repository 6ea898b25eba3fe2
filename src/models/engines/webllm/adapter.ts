import type { ChatCompletionChunk, ChatCompletionRequestStreaming, MLCEngine } from '@mlc-ai/web-llm'
import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import type { WebLlmModel } from '../../catalogue/types.ts'
import { asPlainText } from '../../tokens/plain-text.ts'
import type { ChatMessage, Generation, GenerationRequest } from '../../types.ts'
import type { LoadedChatModel } from '../../worker-methods.ts'

/** As much of `MLCEngine` as is used. */
export interface WebLlmEngine extends Pick<MLCEngine, 'interruptGenerate'> {
  chatCompletion(request: ChatCompletionRequestStreaming): Promise<AsyncIterable<ChatCompletionChunk>>
}

/** With thinking switched off, the reply still opens with an empty block, which arrives in pieces. */
const THINKING = /^\s*(?:<think>[\s\S]*?(?:<\/think>\s*|$)|<(?:t(?:h(?:i(?:nk?)?)?)?)?$)/
const CONTROL_TOKEN = /<\|\w+\|>|<\/?think>/g
const TEMPLATE_TOKENS = 8

export function adaptWebLlm(engine: WebLlmEngine, model: WebLlmModel): LoadedChatModel {
  async function stream(
    request: GenerationRequest,
    signal: AbortSignal,
    onText: (soFar: string) => void,
  ): Promise<Generation> {
    const result: Generation = { text: '', finish: 'end', promptTokens: 0, outputTokens: 0 }
    const chunks = await engine.chatCompletion({
      messages: request.messages.map(({ role, content }) => ({
        role,
        content: asPlainText(content, content.match(CONTROL_TOKEN) ?? []),
      })),
      max_tokens: request.maxTokens,
      temperature: request.temperature,
      stream: true,
      stream_options: { include_usage: true },
      extra_body: model.thinks ? { enable_thinking: false } : undefined,
    })
    let raw = ''
    // The loop always runs to the end: an abandoned stream keeps the engine's lock for ever.
    for await (const { choices, usage } of chunks) {
      Object.assign(result, endingOf({ choices, usage }))
      if (signal.aborted) {
        // Sent from here, since an interrupt before the first chunk is lost.
        await engine.interruptGenerate()
        continue
      }
      raw += choices[0]?.delta.content ?? ''
      const text = raw.replace(THINKING, '')
      if (text !== result.text) onText(text)
      result.text = text
    }
    return signal.aborted ? { ...result, finish: 'stopped' } : result
  }

  return {
    countTokens: async (messages) => messages.reduce((sum, message) => sum + estimateTokens(message), TEMPLATE_TOKENS),
    generate: (request, signal, onText) =>
      stream(request, signal, onText).catch((cause: unknown) => {
        if (cause instanceof Error && cause.name === 'ContextWindowSizeExceededError') {
          throw new AlcoveError(
            'invalid-input',
            'The message is too long for this model. Shorten it, or add the text as a document.',
          )
        }
        throw new AlcoveError('model-failed', `${model.name} failed (${toAlcoveError(cause).message}).`, { cause })
      }),
  }
}

function endingOf({ choices, usage }: Pick<ChatCompletionChunk, 'choices' | 'usage'>): Partial<Generation> {
  return {
    ...(choices[0]?.finish_reason === 'length' && { finish: 'length' }),
    ...(usage && { promptTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens }),
  }
}

/** WebLLM keeps its tokenizer to itself. This errs high: a token for three Latin letters, and one or two for any other character. */
function estimateTokens({ content }: ChatMessage): number {
  const pieces = content.match(/ ?[a-z]{1,3}|\s+|./gisu) ?? []
  return TEMPLATE_TOKENS + pieces.length + (content.match(/[^\0-\u07ff]/gu)?.length ?? 0)
}
