import type { WebLlmModel } from '../../catalogue/types.ts'

/** Where WebLLM keeps its files. Its own way to delete them would load all 6 MB of it, and go online for a file list. */
const CACHES = ['webllm/config', 'webllm/model', 'webllm/wasm']

export async function removeFromWebLlmCache({ builds }: WebLlmModel): Promise<void> {
  const parts = Object.values(builds).flatMap(({ repository, library }) => [`/${repository}/`, `/${library}`])
  for (const name of CACHES) {
    const cache = await caches.open(name)
    for (const request of await cache.keys())
      if (parts.some((part) => request.url.includes(part))) await cache.delete(request)
  }
}
