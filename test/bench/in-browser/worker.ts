import { serveWorker } from '#shared/workers/link.ts'
import { compareVectorSearch } from './compare-vector-search.ts'
import { engines } from './engines.ts'
import { fillChats, fillDocuments, timeHybridSearch } from './large-library.ts'
import type { BenchMethods } from './methods.ts'
import { plainPipeline } from './plain-pipeline.ts'

serveWorker<BenchMethods>({
  ...plainPipeline(),
  ...engines(),
  'fill.documents': fillDocuments,
  'fill.chats': fillChats,
  timeHybridSearch,
  compareVectorSearch,
})
