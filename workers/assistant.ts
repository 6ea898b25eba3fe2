import { connectToPage } from '#assistant/api/bridge/page.ts'
import { createHost } from '#assistant/api/host.ts'
import { assistantHandlers } from '#assistant/api/methods/all.ts'
import { createModelManager } from '#models/manager.ts'
import { acrossTabs, isUnderWayInAnyTab } from '#shared/exclusive.ts'
import { serveWorker } from '#shared/workers/link.ts'
import { openProfiles } from '#storage/profiles.ts'

// A worker's script lies one folder below the app, wherever the app is hosted.
const page = connectToPage(new URL('..', self.location.href).href)
const launches = { launchLlm: () => page.launch('llm'), launchEmbedding: () => page.launch('embedding') }

const host = createHost({
  page,
  createModels: (onChange) => createModelManager({ ...launches, baseUrl: page.baseUrl, onChange }),
  profiles: openProfiles(),
  exclusive: acrossTabs,
  isUnderWay: isUnderWayInAnyTab,
  now: Date.now,
})

serveWorker(assistantHandlers(host))
