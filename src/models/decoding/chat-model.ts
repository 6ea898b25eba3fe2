import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { AlcoveError } from '#shared/errors.ts'
import { chatTokens, documentTokens, textTokens } from '../tokens/prompt-tokens.ts'
import type { Generation, GenerationRequest, Probe } from '../types.ts'
import type { LoadedChatModel } from '../worker-methods.ts'
import type { Decoder } from './decoder.ts'
import { chooseToken } from './sampling.ts'

/** A character's bytes can span tokens. Until its last one arrives, it decodes to this. */
const UNFINISHED_CHARACTER = /\uFFFD+$/

export function createChatModel(
  decoder: Decoder,
  tokenizer: PreTrainedTokenizer,
  contextTokens: number,
): LoadedChatModel {
  function decode(tokens: number[]): string {
    if (tokens.length === 0) return ''
    const text = tokenizer.decode(tokens, { skip_special_tokens: true, clean_up_tokenization_spaces: false })
    return text.replace(UNFINISHED_CHARACTER, '')
  }

  function checkLength(tokens: number): void {
    if (tokens < contextTokens) return
    const cause = `The message is too long for this model: ${tokens} tokens, where it can read ${contextTokens}.`
    throw new AlcoveError('invalid-input', `${cause} Shorten it, or add the text as a document.`)
  }

  async function lossesOf(prompt: number[], endings: string[], signal: AbortSignal): Promise<number[][]> {
    const losses: number[][] = []
    for (const ending of endings.map((text) => textTokens(tokenizer, text))) {
      checkLength(prompt.length + ending.length)
      losses.push(await decoder.losses(prompt, ending, signal))
    }
    return losses
  }

  async function write(
    prompt: number[],
    { maxTokens, temperature }: Pick<GenerationRequest, 'maxTokens' | 'temperature'>,
    signal: AbortSignal,
    onText?: (soFar: string) => void,
  ): Promise<Generation> {
    checkLength(prompt.length)
    const written: number[] = []
    let text = ''
    const result = (finish: Generation['finish']): Generation => ({
      text,
      finish,
      promptTokens: prompt.length,
      outputTokens: written.length,
    })
    while (written.length < Math.min(maxTokens, contextTokens - prompt.length)) {
      const logits = await decoder.nextLogits([...prompt, ...written], signal)
      if (!logits) return result('stopped')
      const token = chooseToken(logits, temperature, Math.random)
      if (token === tokenizer.eos_token_id) return result('end')
      written.push(token)
      const soFar = decode(written)
      if (soFar !== text) onText?.(soFar)
      text = soFar
    }
    return result('length')
  }

  return {
    countTokens: async (messages) => chatTokens(tokenizer, messages).length,
    async generate(request, signal, onText): Promise<Generation> {
      decoder.adapt(request.adapter)
      const prompt = chatTokens(tokenizer, request.messages)
      const losses = request.candidates && (await lossesOf(prompt, request.candidates, signal))
      const chances = losses?.map((each) => Math.exp(-each.reduce((sum, loss) => sum + loss, 0)))
      return { ...(await write(prompt, request, signal, onText)), chances }
    },
    async probe({ start, endings, maxTokens, adapter }, signal): Promise<Probe> {
      decoder.adapt(adapter)
      const prompt = documentTokens(tokenizer, start)
      const { text } = await write(prompt, { maxTokens, temperature: 0 }, signal)
      return { continuation: text, losses: await lossesOf(prompt, endings, signal) }
    },
  }
}
