import { onTestFinished, vi } from 'vitest'

export const BASE_URL = 'http://127.0.0.1/'

/** Answers the page's `fetch` for a test, under a clock that skips every wait. Returns the requests for model files. */
export function stubModelHost(answer, modelSource = 'mirror') {
  const asked = []
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  vi.setTimerTickMode('nextTimerAsync')
  vi.stubGlobal('fetch', async (url, { headers, signal }) => {
    if (String(url) === `${BASE_URL}config.json`) return Response.json({ modelSource })
    const request = { name: url.split('/').at(-1), range: headers.Range, at: Date.now(), signal }
    return answer(request, asked.push(request) - 1)
  })
  onTestFinished(() => {
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })
  return asked
}

/** The browser's Cache Storage, as far as Alcove and WebLLM use it. */
export function stubCaches() {
  const all = new Map()
  const urlOf = (request) => request.url ?? request
  async function open(name) {
    const stored = all.get(name) ?? all.set(name, new Map()).get(name)
    return {
      keys: async () => [...stored.keys()].map((url) => ({ url })),
      match: async (request) => (stored.has(urlOf(request)) ? new Response(stored.get(urlOf(request))) : undefined),
      put: async (request, response) => void stored.set(urlOf(request), await response.blob()),
      delete: async (request) => stored.delete(urlOf(request)),
    }
  }
  vi.stubGlobal('caches', { open })
  return all
}
