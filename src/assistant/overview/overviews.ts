import { getDocument } from '#documents/store.ts'
import type { Models } from '#models/types.ts'
import { digest } from '#shared/hash.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { Scope } from '#shared/scope.ts'
import type { DocumentRow, OverviewRow } from '#storage/tables/documents.ts'
import { rehearse } from '../turn/rehearse.ts'
import type { Workspace } from '../workspace.ts'
import { tryQuestions } from './questions/try-questions.ts'
import { readOverview } from './read-overview.ts'

/** Raise it with any change to what an overview holds: stored ones are then made again. */
const OVERVIEW_VERSION = 2

export interface OverviewRequest {
  workspace: Workspace
  models: Models
  scheduler: Scheduler
  now(): number
  document: DocumentRow
  signal: AbortSignal
}

/** Made when it is first asked for, so that adding a file costs nothing more, and kept until the file changes. */
export async function overviewOf(request: OverviewRequest): Promise<OverviewRow> {
  const { workspace, models, scheduler, document, signal } = request
  const { id: documentId, version, name, chunking } = document
  const madeFrom = JSON.stringify([OVERVIEW_VERSION, version, name, chunking, (await models.embedder())?.id])
  const kept = await workspace.db.overviews.get(documentId)
  if (kept?.madeFrom === madeFrom) return kept
  const read = await scheduler.inGaps((stop) => readOverview(workspace, models, document, stop), signal)
  return store(workspace, { documentId, madeFrom, ...read })
}

/** Which file answers a question depends on what else is there, so they are tried again once that has changed. */
export async function questionsOf(request: OverviewRequest, scope: Scope): Promise<string[]> {
  const { workspace, models, scheduler, now, document, signal } = request
  const row = await overviewOf(request)
  const seen = (await workspace.library.list(scope)).map(({ id, version, name }) => [id, version, name])
  const library = digest(JSON.stringify([seen, Boolean(await models.reranker())]))
  if (row.tried?.library === library) return row.tried.questions
  // Files that are still being indexed come first, and may take a question from this one.
  await workspace.library.resume()
  const questions = await tryQuestions(document, row.candidates, (text) =>
    scheduler.inGaps((stop) => rehearse(workspace, models, { scope, text, at: now(), signal: stop }), signal),
  )
  await store(workspace, { ...row, tried: { library, questions } })
  return questions
}

/** Nothing is kept of a document that was removed meanwhile. */
function store({ db }: Workspace, row: OverviewRow): Promise<OverviewRow> {
  return db.transaction('rw', db.documents, db.overviews, async () => {
    await getDocument(db, row.documentId)
    await db.overviews.put(row)
    return row
  })
}
