import { expect, test, vi } from 'vitest'

test('the service worker takes over the open pages, and is active even if one of their workers never answers', async () => {
  const listeners = {}
  const claim = vi.fn(() => new Promise(() => {}))
  vi.stubGlobal('caches', { open: async () => ({ keys: async () => [] }) })
  vi.stubGlobal('self', {
    __WB_MANIFEST: [],
    registration: { scope: 'https://alcove.test/' },
    clients: { claim },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  })
  await import('../../workers/service-worker.ts')
  await new Promise((waitUntil) => listeners.activate({ waitUntil }))
  expect(claim).toHaveBeenCalledOnce()
})
