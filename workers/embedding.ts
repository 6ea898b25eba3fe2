import { opfsDisk } from '#models/files/opfs-disk.ts'
import { embeddingHandlers } from '#models/transformers/embedding-handlers.ts'
import { serveWorker } from '#shared/workers/link.ts'

serveWorker(embeddingHandlers(opfsDisk))
