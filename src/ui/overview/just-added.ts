import type { DocumentRow } from '#storage/tables/documents.ts'
import { currentRoute, openSource } from '../state/navigation.ts'
import { profileStore } from '../state/profile.ts'
import type { Store } from '../state/store.ts'

/** The ids of the documents that the user added last, until they close the overview of them. */
export const justAdded: Store<string[]> = profileStore<string[]>([])

export function showOverviews(ids: string[]): void {
  if (ids.length > 0) justAdded.set([...new Set(ids)])
}

export function openOverview({ id, name }: DocumentRow): void {
  openSource({ documentId: id, documentName: name, quote: '', overview: true })
}

/** The library and a new chat show a new file's overview by themselves. Anywhere else, it is one click away. */
export function offerOverview(document: DocumentRow): { label: string; onClick(): void } | undefined {
  const route = currentRoute.get()
  const isShown = route.screen === 'library' || (route.screen === 'chat' && route.chatId === undefined)
  return isShown ? undefined : { label: 'Overview', onClick: () => openOverview(document) }
}
