import { createOfflineCache, type Precached } from '#ui/pwa/offline-cache.ts'
import { keepSharedFiles, SHARE_PATH } from '#ui/pwa/shared-files.ts'

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void
}

// The compiler cannot load a worker's types beside the DOM's, so this is as much of them as is used.
declare const self: {
  __WB_MANIFEST: Precached[]
  registration: { scope: string }
  clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: ExtendableEvent) => void): void
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void
}

const { scope } = self.registration
const cache = createOfflineCache(scope, self.__WB_MANIFEST)

self.addEventListener('install', (event) => event.waitUntil(cache.fill()))
// Requests wait until this is over, so it must not wait for the claim: Firefox settles that only when every worker
// has answered, and a model's sleeping threads never do.
self.addEventListener('activate', (event) => event.waitUntil(cache.dropOlder().then(() => void self.clients.claim())))
// The page sends a message only when the user has agreed to the update.
self.addEventListener('message', (event) => event.waitUntil(self.skipWaiting()))
self.addEventListener('fetch', (event) => {
  const { request } = event
  const response =
    request.method === 'POST' && request.url === scope + SHARE_PATH
      ? keepSharedFiles(request, scope)
      : cache.answer(request)
  if (response) event.respondWith(response)
})
