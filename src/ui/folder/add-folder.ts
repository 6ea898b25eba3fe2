import { type FolderChanges, folderOf, type PickedFolder } from '#shared/folder.ts'
import { pickFiles } from '../design/files.ts'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { screenScope } from '../state/screen-scope.ts'

declare global {
  interface Window {
    showDirectoryPicker?(options: { mode: 'read' }): Promise<FileSystemDirectoryHandle>
  }
}

export const CAN_WATCH: boolean = window.showDirectoryPicker !== undefined

/** The browser keeps the folder, and Alcove follows it. */
export function watchFolder(): Promise<void> {
  return add(async () => window.showDirectoryPicker && { handle: await window.showDirectoryPicker({ mode: 'read' }) })
}

/** Takes its files as they are now. A folder that was added before is brought up to date. */
export function addFolder(): Promise<void> {
  return add(async () => {
    const files = await pickFiles({ multiple: true, folder: true })
    return files.length > 0 ? folderOf(files) : undefined
  })
}

async function add(pick: () => Promise<PickedFolder | undefined>): Promise<void> {
  try {
    const picked = await pick()
    if (!picked) return
    const added = await client.call('folders.add', { scope: (await screenScope()).scope, picked })
    toast(describeChanges(added.name, added))
  } catch (error) {
    toastError(error)
  }
}

/** On a click, which lets the browser ask for permission if it has lapsed. Files that failed are tried again. */
export async function checkFolder(id: string): Promise<void> {
  const handle = await client.call('folders.handle', { id })
  await handle.requestPermission?.({ mode: 'read' })
  toast(describeChanges(handle.name, await client.call('folders.check', { id, retry: true })))
}

function describeChanges(name: string, { added, changed, renamed, removed, failed }: FolderChanges): string {
  const counts = Object.entries({ added, changed, renamed, removed, 'not read': failed }).filter(
    ([, count]) => count > 0,
  )
  const told = counts.map(([what, count]) => `${count.toLocaleString('en')} ${what}`)
  return told.length > 0 ? `“${name}”: ${told.join(', ')}` : `“${name}” is up to date`
}
