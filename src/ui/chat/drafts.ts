import { useEffect } from 'react'
import { client } from '../state/client.ts'
import { openProfile, profileStore } from '../state/profile.ts'
import { useStore } from '../state/store.ts'

/** In place of a chat's id, for one that is not made yet. */
export const NEW_CHAT = 'new'

const typed = profileStore<ReadonlyMap<string, string>>(new Map())

const keyOf = (profileId: string, chatId: string): string => `draft ${profileId} ${chatId}`

export function setDraft(chatId: string, text: string): void {
  typed.set(new Map(typed.get()).set(chatId, text))
}

/** Puts a message that could not be sent back into its box, unless the user has begun another. */
export function returnToDraft(chatId: string, text: string): void {
  if (!typed.get().get(chatId)) setDraft(chatId, text)
}

/**
 * Unsent text lasts as long as the tab, through reloads and failures. That of a private chat is only held in memory,
 * and so is any while `isPrivate` is not known.
 */
export function useDraft(chatId: string, isPrivate: boolean | undefined): string {
  const profileId = useStore(openProfile)
  const key = profileId && keyOf(profileId, chatId)
  const text = useStore(typed).get(chatId) ?? (key && sessionStorage.getItem(key)) ?? ''
  useEffect(() => {
    if (!key || isPrivate === undefined) return
    if (text && !typed.get().has(chatId)) setDraft(chatId, text)
    try {
      if (text && !isPrivate) sessionStorage.setItem(key, text)
      else sessionStorage.removeItem(key)
    } catch {
      // With no room, it stays in memory alone.
    }
  }, [chatId, key, text, isPrivate])
  return text
}

/** A draft goes with its chat or its profile, in whichever tab that was deleted. */
export function dropOrphanDrafts(): void {
  async function look(): Promise<void> {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith('draft '))
    if (keys.length === 0) return
    const { profiles, activeId } = await client.call('profiles.list', undefined)
    for (const key of keys) {
      const [, profileId, id = NEW_CHAT] = key.split(' ')
      const isOrphan =
        profileId === activeId && id !== NEW_CHAT
          ? !(await client.call('chats.get', { id }))
          : !profiles.some((profile) => profile.id === profileId)
      if (isOrphan) sessionStorage.removeItem(key)
    }
  }
  client.subscribe(['chats', 'profiles'], () => look().catch(() => {}))
}
