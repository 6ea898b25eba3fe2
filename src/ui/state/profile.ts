import { coalesce } from '#shared/coalesce.ts'
import { client } from './client.ts'
import { createStore, type Store } from './store.ts'

/** The id of the profile on screen, once the assistant has started. */
export const openProfile: Store<string | undefined> = createStore<string | undefined>(undefined)

/** Counts the switches of profile since the page loaded, whichever tab made them. */
export const profileSwitches: Store<number> = createStore(0)

/** For a value that belongs to the open profile. A switch sets it back, so the next person does not see it. */
export function profileStore<Value>(initial: Value): Store<Value> {
  const store = createStore(initial)
  profileSwitches.subscribe(() => store.set(initial))
  return store
}

export function followProfile(): void {
  const look = coalesce(async () => {
    const { activeId } = (await client.call('profiles.list', undefined).catch(() => undefined)) ?? {}
    const before = openProfile.get()
    if (activeId === undefined || activeId === before) return
    if (before !== undefined) profileSwitches.set(profileSwitches.get() + 1)
    openProfile.set(activeId)
  })
  client.subscribe(['profiles'], look)
  void look()
}
