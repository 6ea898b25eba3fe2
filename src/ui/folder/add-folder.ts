import type { FolderChanges, PickedFolder } from '#shared/folder.ts'
import type { Scope } from '#shared/scope.ts'
import { toast } from '../design/toast.tsx'
import { client } from '../state/client.ts'

/** A folder that was added before is brought up to date. */
export async function addFolder(picked: PickedFolder, scope: Scope): Promise<void> {
  const { name, ...changes } = await client.call('folders.add', { scope, picked })
  toast(describeChanges(name, changes))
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
