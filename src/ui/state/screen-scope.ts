import { useEffect } from 'react'
import { inProject, type Scope } from '#shared/scope.ts'
import { client } from './client.ts'
import { currentRoute } from './navigation.ts'

let shownProject: string | undefined

/** For a screen on which a project is chosen: files that are dropped, pasted or picked meanwhile go into it. */
export function useShownProject(projectId: string | undefined): void {
  useEffect(() => {
    shownProject = projectId
    return () => {
      shownProject = undefined
    }
  }, [projectId])
}

/** Where the user is. An open chat is asked for, since its screen may not have loaded yet. */
export async function screenScope(): Promise<Scope> {
  const route = currentRoute.get()
  if (route.screen !== 'chat' || route.chatId === undefined) return inProject(shownProject)
  return inProject((await client.call('chats.get', { id: route.chatId }))?.projectId)
}
