import type { AskOptions, Draft } from '#assistant/api/methods/chat-types.ts'
import type { Citation } from '#shared/answer.ts'
import { client } from '../state/client.ts'
import { profileStore, profileSwitches } from '../state/profile.ts'
import { createStore, type Store } from '../state/store.ts'

export interface Pending {
  draft: Draft
  stop(): void
}

/** By chat. An answer goes on while the user looks at another screen. */
export const pendingAnswers: Store<ReadonlyMap<string, Pending>> = createStore<ReadonlyMap<string, Pending>>(new Map())

/** Text selected in the source viewer, for the next message to work from. */
export const selectedSource: Store<Citation | undefined> = profileStore<Citation | undefined>(undefined)

profileSwitches.subscribe(() => {
  for (const { stop } of pendingAnswers.get().values()) stop()
})

function setPending(chatId: string, pending: Pending | undefined): void {
  const all = new Map(pendingAnswers.get())
  if (pending) all.set(chatId, pending)
  else all.delete(chatId)
  pendingAnswers.set(all)
}

export type Request = AskOptions & ({ text: string } | { messageId: string; text?: string })

/** With `messageId`, answers that message again. */
export async function ask(chatId: string, request: Request): Promise<void> {
  const controller = new AbortController()
  const onEvent = (draft: Draft): void => setPending(chatId, { draft, stop: () => controller.abort() })
  const options = { signal: controller.signal, onEvent }
  onEvent({ activity: 'Reading your message' })
  try {
    await ('messageId' in request
      ? client.call('chats.askAgain', { ...request, chatId }, options)
      : client.call('chats.ask', { ...request, chatId }, options))
  } finally {
    setPending(chatId, undefined)
  }
}
