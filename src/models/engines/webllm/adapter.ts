import type { ChatCompletionChunk, ChatCompletionRequestStreaming, MLCEngine } from '@mlc-ai/web-llm'
import type { WebLlmModel } from '../../catalogue/types.ts'
import { asPlainText } from '../../tokens/plain-text.ts'
import type { ChatMessage, Generation, GenerationRequest } from '../../types.ts'
import type { LoadedChatModel } from '../../worker-methods.ts'
import { failure } from './failure.ts'

/** As much of `MLCEngine` as is used. */
export interface WebLlmEngine extends Pick<MLCEngine, 'interruptGenerate'> {
  chatCompletion(request: ChatCompletionRequestStreaming): Promise<AsyncIterable<ChatCompletionChunk>>
}

/** With thinking switched off, the reply still opens with an empty block. */
const THINKING = /^\s*<think>[\s\S]*?(?:<\/think>\s*|$)/
const CONTROL_TOKEN = /<\|\w+\|>|<\/?think>/g
const TEMPLATE_TOKENS = 8

/** WebLLM counts the empty block against the reply's limit. */
const THINKING_TOKENS = 4

export function adaptWebLlm(engine: WebLlmEngine, model: WebLlmModel): LoadedChatModel {
  /**
   * The chat in WebLLM's cache: as the caller knows it, and as WebLLM does, with its thinking blocks. Only the second,
   * to the letter, spares it from reading the whole chat again.
   */
  let cached: { known: string; sent: ChatMessage[] } | undefined

  function toSend(messages: ChatMessage[]): ChatMessage[] {
    const earlier = cached?.known === keyOf(messages.slice(0, -1)) ? cached.sent : []
    return [...earlier, ...messages.slice(earlier.length).map(escaped)]
  }

  function remember(asked: ChatMessage[], sent: ChatMessage[], { text, finish }: Generation, raw: string): void {
    // WebLLM goes on only from a reply that ended by itself.
    if (finish !== 'end') return
    const known = keyOf([...asked, { role: 'assistant', content: text }])
    cached = { known, sent: [...sent, { role: 'assistant', content: raw }] }
  }

  async function stream(
    request: GenerationRequest,
    signal: AbortSignal,
    onText: (soFar: string) => void,
  ): Promise<Generation> {
    const result: Generation = { text: '', finish: 'end', promptTokens: 0, outputTokens: 0 }
    const messages = toSend(request.messages)
    cached = undefined
    const chunks = await engine.chatCompletion({
      messages,
      max_tokens: request.maxTokens + (model.thinks ? THINKING_TOKENS : 0),
      temperature: request.temperature,
      stream: true,
      stream_options: { include_usage: true },
      extra_body: model.thinks ? { enable_thinking: false } : undefined,
    })
    let raw = ''
    // The loop always runs to the end, where the counts of tokens come.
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
    if (signal.aborted) return { ...result, finish: 'stopped' }
    remember(request.messages, messages, result, raw)
    return result
  }

  return {
    countTokens: async (messages) => messages.reduce((sum, message) => sum + estimateTokens(message), TEMPLATE_TOKENS),
    generate: (request, signal, onText) => stream(request, signal, onText).catch(failure(`${model.name} failed`)),
  }
}

function keyOf(messages: ChatMessage[]): string {
  return JSON.stringify(messages.map(({ role, content }) => [role, content.trim()]))
}

function escaped({ role, content }: ChatMessage): ChatMessage {
  const text = asPlainText(content, content.match(CONTROL_TOKEN) ?? [])
  // The system prompt is the replacement in a `String.replace`. For the other roles, see `modelRecord`.
  return { role, content: role === 'system' ? text.replaceAll('$', () => '$$') : text }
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
