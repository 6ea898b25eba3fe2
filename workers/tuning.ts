import { opfsDisk } from '#models/files/opfs-disk.ts'
import { serveWorker } from '#shared/workers/link.ts'
import { tuningHandlers } from '#tuning/worker/handlers.ts'
import { browserRuntime } from '#tuning/worker/runtime.ts'

serveWorker(tuningHandlers(opfsDisk, browserRuntime))
