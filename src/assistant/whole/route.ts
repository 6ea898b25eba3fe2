import { documentsInScope } from '../documents/scope.ts'
import type { Reply, Route } from '../turn/route.ts'
import { acrossDocuments } from './across.ts'
import { summarise } from './summary.ts'
import { fromTable } from './table-route.ts'
import { writeFromSource } from './write-from.ts'

/** Requests that the best few passages cannot answer. */
export const wholeDocumentRoute: Route = async (turn, recollection) => {
  const documents = await documentsInScope(turn)
  let reply: Reply | undefined
  for (const route of documents.length > 0 || turn.options.selection
    ? [writeFromSource, summarise, acrossDocuments, fromTable]
    : [])
    reply ??= await route(turn, documents, recollection)
  return reply
}
