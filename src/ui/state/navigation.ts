import type { Citation } from '#shared/answer.ts'
import type { Plan } from '#shared/table-plan.ts'
import { profileStore, profileSwitches } from './profile.ts'
import { hrefOf, parseRoute, type Route } from './routes.ts'
import { createStore, type Store, useStore } from './store.ts'

export const currentRoute: Store<Route> = createStore(parseRoute(location.hash))

/** A place in a document. With a plan, all the rows that it takes are marked. `overview` opens it at that. */
export type Source = Citation & { plan?: Plan; overview?: true }

/** What the panel beside the screen shows. */
export const shownSource: Store<Source | undefined> = profileStore<Source | undefined>(undefined)

addEventListener('hashchange', () => currentRoute.set(parseRoute(location.hash)))

// The ids in an address are the last profile's.
profileSwitches.subscribe(() => {
  const route = currentRoute.get()
  if (route.screen === 'settings') return
  history.replaceState(null, '', hrefOf({ screen: route.screen }))
  currentRoute.set({ screen: route.screen })
})

export function useRoute(): Route {
  return useStore(currentRoute)
}

/** The state of a step in the history that stands only for something that covers the screen. */
export const COVERED = 'covered'

export function navigate(route: Route): void {
  const href = hrefOf(route)
  if (href !== location.hash) history[history.state === COVERED ? 'replaceState' : 'pushState'](null, '', href)
  currentRoute.set(route)
}

export function openChat(chatId: string): void {
  navigate({ screen: 'chat', chatId })
}

/** With an empty quote, opens the document at its start, or at the citation's page. */
export function openSource(citation: Source): void {
  shownSource.set(citation)
}

export function closeSource(): void {
  shownSource.set(undefined)
}
