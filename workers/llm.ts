import { opfsDisk } from '#models/files/opfs-disk.ts'
import { llmHandlers } from '#models/llm-handlers.ts'
import { serveWorker } from '#shared/workers/link.ts'

serveWorker(llmHandlers(opfsDisk))
