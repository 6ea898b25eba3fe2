import { client } from '../state/client.ts'

const REQUESTED = 'erase-requested'

/** The workers hold files and databases open, so the erasing is done by the next load, before any of them starts. */
export async function requestErase(): Promise<void> {
  sessionStorage.setItem(REQUESTED, 'true')
  await client.call('models.cancelInstall', undefined).catch(() => {})
  location.assign(location.pathname)
}

/** Deletes what is Alcove's and no more: another site may share this origin. */
export async function eraseIfRequested(): Promise<void> {
  if (!sessionStorage.getItem(REQUESTED)) return
  for (const { name } of await indexedDB.databases()) {
    if (name?.startsWith('alcove-'))
      await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }))
  }
  const root = await navigator.storage.getDirectory()
  for await (const name of root.keys()) if (name === 'models') await root.removeEntry(name, { recursive: true })
  for (const name of await caches.keys()) if (/^(?:webllm\/|alcove-shared)/.test(name)) await caches.delete(name)
  for (const key of ['theme', 'reduced-motion', 'backup-reminder-snoozed-at']) localStorage.removeItem(key)
  sessionStorage.clear()
}
