import { securityHeaders } from '#shared/security-policy.ts'

export interface Precached {
  url: string
  /** Null when the file's name holds its hash. */
  revision: string | null
}

export interface OfflineCache {
  fill(): Promise<void>
  dropOlder(): Promise<void>
  /** Undefined for what is not part of the app, such as a model file. */
  answer(request: Request): Promise<Response> | undefined
}

/** The one file that the host decides, and may change without a new build. */
const CONFIG = 'config.json'
const AT_ONCE = 6

/** Every file of one build. Versions share a cache and are told apart by key, so an update fetches only what changed. */
export function createOfflineCache(scope: string, files: Precached[]): OfflineCache {
  const open = (): Promise<Cache> => caches.open(`alcove-app ${scope}`)
  const keys = new Map(
    files.map(({ url, revision }) => [
      new URL(url, scope).href,
      new URL(revision ? `${url}?${revision}` : url, scope).href,
    ]),
  )

  async function download(url: string, key: string): Promise<Response> {
    const fetched = await fetch(url, { cache: 'no-cache' })
    if (!fetched.ok) throw new Error(`${url} answered with status ${fetched.status}.`)
    const response = secured(fetched)
    await (await open()).put(key, response.clone())
    return response
  }

  const stored = async (key: string): Promise<Response | undefined> => (await open()).match(key, { ignoreVary: true })

  return {
    fill: async () => {
      const waiting = [...keys]
      const work = async (): Promise<void> => {
        for (let next = waiting.pop(); next; next = waiting.pop())
          if (!(await stored(next[1]))) await (await download(...next)).body?.cancel()
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work))
    },
    dropOlder: async () => {
      const [cache, current] = [await open(), new Set(keys.values())]
      for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request)
    },
    answer: (request) => {
      const path = request.url.replace(/[?#].*/, '')
      const url = path === scope ? `${scope}index.html` : path
      const key = request.method === 'GET' ? keys.get(url) : undefined
      if (!key) return undefined
      if (url === scope + CONFIG) return download(url, key).catch(async () => (await stored(key)) ?? Response.error())
      return stored(key).then((response) => response ?? download(url, key))
    },
  }
}

/** Adds the headers that a host did not send. One that it did send stays, so its policy is never loosened. */
export function secured({ body, headers: sent }: Response): Response {
  const headers = new Headers(sent)
  for (const [name, value] of Object.entries(securityHeaders('model-hosts')))
    if (!headers.has(name)) headers.set(name, value)
  return new Response(body, { headers })
}
