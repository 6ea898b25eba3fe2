import { useEffect } from 'react'
import { inProject, type Scope } from '#shared/scope.ts'
import { client } from './client.ts'
import { currentRoute } from './navigation.ts'

let shown: { projectId?: string; private?: boolean } | undefined

/** For a screen on which a project is chosen: files that are dropped, pasted or picked meanwhile go into it. */
export function useShownProject(projectId: string | undefined, isPrivate = false): void {
  useEffect(() => {
    shown = { projectId, private: isPrivate }
    return () => {
      shown = undefined
    }
  }, [projectId, isPrivate])
}

/** Where the user is. An open chat is asked for, since its screen may not have loaded yet. */
export async function screenScope(): Promise<{ scope: Scope; isPrivate: boolean }> {
  const route = currentRoute.get()
  const here = route.screen === 'chat' && route.chatId ? await client.call('chats.get', { id: route.chatId }) : shown
  return { scope: inProject(here?.projectId), isPrivate: here?.private ?? false }
}
