import type { ReaderMethods } from '#documents/reader-methods.ts'
import { readFile } from '#documents/readers/read-file.ts'
import { serveWorker } from '#shared/workers/link.ts'

serveWorker<ReaderMethods>({ read: readFile })
