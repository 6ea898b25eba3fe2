import type { PreTrainedTokenizer } from '@huggingface/transformers'
import type { ChatMessage } from '../types.ts'
import { asPlainText } from './plain-text.ts'

/** In SmolLM2's training text, this stood between one document and the next. */
const DOCUMENT_START = '<|endoftext|>'

/** A conversation, up to where the assistant's next reply begins. A last message of its own is that reply's start. */
export function chatTokens(tokenizer: PreTrainedTokenizer, messages: ChatMessage[]): number[] {
  const plain = messages.map(({ role, content }) => ({
    role,
    content: asPlainText(content, tokenizer.all_special_tokens),
  }))
  const begun = plain.at(-1)?.role === 'assistant' ? plain.pop()?.content : ''
  const prompt = tokenizer.apply_chat_template(plain, { tokenize: false, add_generation_prompt: true })
  return tokenizer.encode(prompt + begun, { add_special_tokens: false })
}

export function textTokens(tokenizer: PreTrainedTokenizer, text: string): number[] {
  return tokenizer.encode(asPlainText(text, tokenizer.all_special_tokens), { add_special_tokens: false })
}

/** Text outside a chat. A model parks its idle attention on the first token, so that must not be a word of the text. */
export function documentTokens(tokenizer: PreTrainedTokenizer, text: string): number[] {
  return [...tokenizer.encode(DOCUMENT_START, { add_special_tokens: false }), ...textTokens(tokenizer, text)]
}
