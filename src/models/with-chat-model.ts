import { cancelledError } from '#shared/errors.ts'
import type { Exclusive } from '#shared/exclusive.ts'
import type { Models } from './types.ts'

/** Runs `work` once no tab is writing with a chat model. */
export function betweenAnswers<Result>(exclusive: Exclusive, work: () => Promise<Result>): Promise<Result> {
  return exclusive('using the chat model', work)
}

/**
 * One chat model is loaded at a time, in one tab, so loading another would end whatever is being written. From the
 * moment that `work` asks for a chat model until it ends, everyone else's request waits.
 */
export async function withChatModel<Result>(
  { models, exclusive }: { models: Models; exclusive: Exclusive },
  signal: AbortSignal,
  work: (models: Models) => Promise<Result>,
): Promise<Result> {
  let finish = (): void => {}
  const finished = new Promise<void>((resolve) => {
    finish = resolve
  })
  let granted: Promise<void> | undefined

  /** False if the work was stopped while it waited. */
  async function itsTurn(): Promise<boolean> {
    granted ??= new Promise((resolve, reject) => {
      if (signal.aborted) return resolve()
      signal.addEventListener('abort', () => resolve())
      betweenAnswers(exclusive, () => {
        resolve()
        return finished
      }).catch(reject)
    })
    await granted
    return !signal.aborted
  }

  try {
    return await work({
      ...models,
      chat: async () => (!(await models.chosenChat()) || (await itsTurn()) ? models.chat() : undefined),
      namedChat: async (id) => {
        if (!(await itsTurn())) throw cancelledError()
        return models.namedChat(id)
      },
    })
  } finally {
    finish()
  }
}
