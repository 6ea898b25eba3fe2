import type { DocumentRow } from '#storage/tables/documents.ts'
import { currentRoute, openSource } from '../state/navigation.ts'
import { profileStore } from '../state/profile.ts'
import type { Store } from '../state/store.ts'

interface Adding {
  from: number
  /** Left out: files are still being read or indexed. */
  until?: number
}

/** When the user last added files, until they close the overviews of them. */
export const justAdded: Store<Adding | undefined> = profileStore<Adding | undefined>(undefined)

/** Shows the overview of each file that `add` brings as soon as it is read, which may be long before it is indexed. */
export async function showingOverviews(add: () => Promise<unknown>): Promise<void> {
  const adding = { from: Date.now() }
  justAdded.set(adding)
  try {
    await add()
  } finally {
    if (justAdded.get() === adding) justAdded.set({ ...adding, until: Date.now() })
  }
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
