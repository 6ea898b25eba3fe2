import type { ChatOptions } from '#assistant/api/methods/chat-types.ts'
import { navigate } from '../state/navigation.ts'
import { profileStore } from '../state/profile.ts'
import type { Store } from '../state/store.ts'

export type NewChat = ChatOptions & { private?: boolean }

const PRIVATE = 'new-chat-is-private'

/** What the user has chosen for the chat that their next message starts. It outlasts a look at another screen. */
export const newChat: Store<NewChat> = profileStore<NewChat>({})

// Someone who chose privacy and then reloads must not find it off.
if (sessionStorage.getItem(PRIVATE)) newChat.set({ private: true })
newChat.subscribe(() =>
  newChat.get().private ? sessionStorage.setItem(PRIVATE, 'true') : sessionStorage.removeItem(PRIVATE),
)

export function changeNewChat(change: NewChat): void {
  newChat.set({ ...newChat.get(), ...change })
}

export function startChat(options: NewChat): void {
  changeNewChat(options)
  navigate({ screen: 'chat' })
}
