import type { AssistantClient } from '#assistant/api/client.ts'
import type { Answer } from '#shared/answer.ts'
import type { SearchDriver } from './driver.ts'

export interface Timed {
  answer: Answer
  /** In milliseconds from the question. */
  toQuote: number
  /** Undefined if no word of the model's was shown. */
  toFirstWord?: number
}

/** Asks in a new chat in the browser, and notes when the quote shows and when the model first changes it. */
export function askTimed(driver: SearchDriver, question: string): Promise<Timed> {
  return driver.evaluate(async (text) => {
    const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
    const { id: chatId } = await client.call('chats.create', {})
    const started = performance.now()
    const shown: { text: string; at: number }[] = []
    const answer = await client.call(
      'chats.ask',
      { chatId, text },
      { onEvent: (draft) => draft.answer && shown.push({ text: draft.answer.text, at: performance.now() - started }) },
    )
    const last = { text: answer.text, at: performance.now() - started }
    const [quote = last] = shown
    return { answer, toQuote: quote.at, toFirstWord: [...shown, last].find((one) => one.text !== quote.text)?.at }
  }, question)
}
