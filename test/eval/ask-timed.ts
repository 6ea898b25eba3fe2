import type { AssistantClient } from '#assistant/api/client.ts'
import type { Answer } from '#shared/answer.ts'
import type { SearchDriver } from './driver.ts'

export interface Timed {
  answer: Answer
  /** In milliseconds from the message. */
  toQuote: number
  /** Undefined if no word of the model's was shown. */
  toFirstWord?: number
  /** An answer was on show while the model worked. If none was, the model had no part in it. */
  wasReworked: boolean
}

/**
 * Asks in a new chat in the browser, and notes when the quote shows and when the model first changes it. An answer from
 * the model's own knowledge is stopped at once, since it counts as wrong whatever it says.
 */
export function askTimed(driver: SearchDriver, question: string): Promise<Timed> {
  return driver.evaluate(async (text) => {
    const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
    const { id: chatId } = await client.call('chats.create', {})
    const [started, stop] = [performance.now(), new AbortController()]
    const shown: { text: string; at: number }[] = []
    const answer = await client.call(
      'chats.ask',
      { chatId, text },
      {
        signal: stop.signal,
        onEvent: (draft) => {
          if (draft.answer?.basis === 'model') stop.abort()
          else if (draft.answer) shown.push({ text: draft.answer.text, at: performance.now() - started })
        },
      },
    )
    const last = { text: answer.text, at: performance.now() - started }
    const [quote = last] = shown
    const toFirstWord = [...shown, last].find((one) => one.text !== quote.text)?.at
    return { answer, toQuote: quote.at, toFirstWord, wasReworked: shown.length > 0 }
  }, question)
}

/** Asks for a draft in a new chat in the browser, and notes when its first word shows. */
export function askForDraft(
  driver: SearchDriver,
  request: string,
): Promise<Answer & { chatId: string; toFirstWord?: number }> {
  return driver.evaluate(async (text) => {
    const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
    const { id: chatId } = await client.call('chats.create', {})
    const started = performance.now()
    let toFirstWord: number | undefined
    const onEvent = ({ answer }: { answer?: Answer }): void => {
      if (answer?.draft) toFirstWord ??= performance.now() - started
    }
    return { ...(await client.call('chats.ask', { chatId, text }, { onEvent })), chatId, toFirstWord }
  }, request)
}
