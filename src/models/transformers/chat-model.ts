import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { AlcoveError } from '#shared/errors.ts'
import type { ChatMessage, Generation } from '../types.ts'
import type { LoadedChatModel } from '../worker-methods.ts'
import type { Decoder } from './decoder.ts'
import { asPlainText } from './plain-text.ts'
import { chooseToken } from './sampling.ts'

/** A character's bytes can span tokens. Until its last one arrives, it decodes to this. */
const UNFINISHED_CHARACTER = /\uFFFD+$/

export function createChatModel(
  decoder: Decoder,
  tokenizer: PreTrainedTokenizer,
  contextTokens: number,
): LoadedChatModel {
  function encode(messages: ChatMessage[]): number[] {
    const plain = messages.map(({ role, content }) => ({
      role,
      content: asPlainText(content, tokenizer.all_special_tokens),
    }))
    const prompt = tokenizer.apply_chat_template(plain, { tokenize: false, add_generation_prompt: true })
    return tokenizer.encode(prompt, { add_special_tokens: false })
  }

  function decode(tokens: number[]): string {
    if (tokens.length === 0) return ''
    const text = tokenizer.decode(tokens, { skip_special_tokens: true, clean_up_tokenization_spaces: false })
    return text.replace(UNFINISHED_CHARACTER, '')
  }

  return {
    countTokens: async (messages) => encode(messages).length,

    async generate({ messages, maxTokens, temperature }, signal, onText): Promise<Generation> {
      const prompt = encode(messages)
      if (prompt.length >= contextTokens) {
        const cause = `The message is too long for this model: ${prompt.length} tokens, where it can read ${contextTokens}.`
        throw new AlcoveError('invalid-input', `${cause} Shorten it, or add the text as a document.`)
      }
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
        if (soFar !== text) onText(soFar)
        text = soFar
      }
      return result('length')
    },
  }
}
