import type { PickedFolder } from '#shared/folder.ts'
import { type Scope, WHOLE_PROFILE } from '#shared/scope.ts'
import { confirm } from '../design/confirm.tsx'
import { formatCount } from '../design/format.ts'
import { toast, toastError } from '../design/toast.tsx'
import { addFolder } from '../folder/add-folder.ts'
import { offerOverview, showingOverviews } from '../overview/just-added.ts'
import { client } from '../state/client.ts'
import { profileSwitches } from '../state/profile.ts'
import { screenScope } from '../state/screen-scope.ts'
import { offerEvents } from './agenda-offer.tsx'

/** Resolves when every file is added or has failed. It never rejects: a failed file stays listed with its cause. */
export async function addFiles(files: File[], scope: Scope): Promise<void> {
  const switches = profileSwitches.get()
  // Not awaited first, so that the files are stored before anything else can happen.
  const listing = client.call('documents.list', { scope: WHOLE_PROFILE }).catch(() => [])
  const outcomes = await Promise.allSettled(files.map((file) => client.call('documents.add', { scope, file })))
  const before = await listing
  if (switches !== profileSwitches.get()) return
  const added = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
  const isOld = ({ id }: { id: string }): boolean => before.some((document) => document.id === id)
  const [fresh, ...more] = added.filter((document) => !isOld(document))
  if (fresh)
    toast(
      more.length > 0 ? `Added ${formatCount(more.length + 1, 'document')}` : `Added “${fresh.name}”`,
      offerOverview(fresh),
    )
  else if (added.length === 1) toast(`That is in your library already, as “${added[0]?.name}”.`)
  if (fresh?.eventCount && more.length === 0) await offerEvents(fresh).catch(toastError)
}

const FROM_PRIVATE_CHAT = {
  title: 'Add to your library?',
  description: 'This chat is private, but a file is stored like any other, and other chats can answer from it.',
  action: 'Add',
}

/** Adds them to the project of the chat or the list that is on screen, and shows the overviews of what is new. */
export async function addFilesHere(files: File[], folders: PickedFolder[] = []): Promise<void> {
  try {
    const { scope, isPrivate } = await screenScope()
    if (files.length + folders.length === 0 || (isPrivate && !(await confirm(FROM_PRIVATE_CHAT)))) return
    await showingOverviews(() => Promise.all([addFiles(files, scope), ...folders.map((one) => addFolder(one, scope))]))
  } catch (error) {
    toastError(error)
  }
}
