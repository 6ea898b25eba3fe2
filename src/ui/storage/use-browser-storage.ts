import { useEffect, useState } from 'react'
import { client } from '../state/client.ts'

export interface BrowserStorage {
  usage: number
  quota: number
  /** The browser has promised not to clear it to make room. */
  persisted: boolean
}

export function useBrowserStorage(): BrowserStorage | undefined {
  const [storage, setStorage] = useState<BrowserStorage>()
  useEffect(() => {
    async function measure(): Promise<void> {
      const { usage = 0, quota = 0 } = await navigator.storage.estimate()
      setStorage({ usage, quota, persisted: await navigator.storage.persisted() })
    }
    void measure()
    return client.subscribe(['profiles', 'documents', 'models'], measure)
  }, [])
  return storage
}

/** Some browsers ask the user, so this waits until there is something to keep. It works on the page alone. */
export function persistAtFirstSave(): void {
  const stop = client.subscribe(['documents', 'messages', 'personaFiles'], () => {
    stop()
    void navigator.storage.persist?.()
  })
}
