import { embeddingHandlers } from '#models/embedding-handlers.ts'
import { opfsDisk } from '#models/files/opfs-disk.ts'
import { serveWorker } from '#shared/workers/link.ts'

serveWorker(embeddingHandlers(opfsDisk))
