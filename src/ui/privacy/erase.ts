import { client } from '../state/client.ts'

const REQUESTED = 'erase-requested'
/** A random name for the time since the last erasing. Each tab keeps a copy, beside its drafts. */
const ERA = 'alcove-era'
const OUR_SETTINGS = /^(?:theme|reduced-motion|backup-reminder-snoozed-at|chat-model-at-work|reminders-\w+|alcove-.+)$/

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
  for (const key of Object.keys(localStorage)) if (OUR_SETTINGS.test(key)) localStorage.removeItem(key)
  sessionStorage.clear()
}

/** No tab can reach what another holds. So each starts afresh when it hears of an erasing, or finds that it slept through one. */
export function followErasing(): void {
  const era = localStorage.getItem(ERA) ?? crypto.randomUUID()
  if ((sessionStorage.getItem(ERA) ?? era) !== era) sessionStorage.clear()
  for (const storage of [localStorage, sessionStorage]) storage.setItem(ERA, era)
  const leaving = new AbortController()
  function onChange({ key, newValue }: StorageEvent): void {
    if (key !== ERA) return
    // Two tabs that open together each make up a name, and the later one stands.
    if (newValue !== null) sessionStorage.setItem(ERA, newValue)
    else {
      leaving.abort()
      location.replace(location.pathname)
    }
  }
  addEventListener('storage', onChange, { signal: leaving.signal })
}
