import { connectToPage } from '#assistant/bridge/page.ts'
import { createHost } from '#assistant/host.ts'
import { assistantHandlers } from '#assistant/methods/all.ts'
import { serveWorker } from '#shared/workers/link.ts'

// A worker's script lies one folder below the app, wherever the app is hosted.
const baseUrl = new URL('..', self.location.href).href

serveWorker(assistantHandlers(createHost(connectToPage(baseUrl))))
