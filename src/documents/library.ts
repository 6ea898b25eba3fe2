import { isEnglish } from '#language/english.ts'
import { embedderOf, queryOf } from '#search/maintain.ts'
import type { Query } from '#search/types.ts'
import type { DocumentContent } from '#shared/document-content.ts'
import { cancelledError, type ErrorRecord } from '#shared/errors.ts'
import { reaches } from '#shared/scope.ts'
import { untilChanged } from '#storage/changes.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { createIndexer } from './indexer.ts'
import { type AddOptions, type Arrival, createIntake } from './intake.ts'
import { openPassageIndex, passagesOf } from './passage-index.ts'
import { createRereader, type RereadOptions } from './rereader.ts'
import { deleteDocument, documentNotFound, getDocument } from './store.ts'
import type { DocumentSource, FoundPassage, LibraryOptions, PassageSearch } from './types.ts'

export interface LibraryActivity {
  arrivals: Arrival[]
  /** Documents that can be searched by keyword, and not yet wholly by meaning. */
  indexing: { id: string; name: string; fraction: number }[]
  /** Vectors are being made for a new embedder. */
  switching: boolean
  /** How many documents are still to be read again by a newer reader. */
  rereading: number
  error?: ErrorRecord
}

export interface Library extends DocumentSource {
  /**
   * Resolves when the file, or all in an archive, is fully indexed. Cancelled while indexing, it stays and is finished
   * later. Removed while indexing, it rejects as cancelled.
   */
  add(file: File, options: AddOptions): Promise<DocumentRow[]>
  retry(arrivalId: string, password?: string): Promise<DocumentRow[]>
  dismiss(arrivalId: string): void
  remove(id: string): Promise<void>
  /** Reads its stored file again, and resolves when that is fully indexed. */
  reread(id: string, options: RereadOptions): Promise<void>
  activity(): Promise<LibraryActivity>
  /** Takes up unfinished background work, and resolves when all can be searched. Reading again goes on after that. */
  resume(): Promise<void>
  close(): void
}

/** Between two languages only names and numbers match as words, and the rest of what matches does so by chance. */
const ACROSS_LANGUAGES = 0.3

export function openLibrary(options: LibraryOptions): Library {
  const { db, models } = options
  const index = openPassageIndex(db)
  const intake = createIntake(options)
  const indexer = createIndexer(index, options)
  const rereader = createRereader(options, (id) => index.sync().then(async () => void (await indexer.embed(id))))
  const resumed = intake.resume(indexer.catchUp)
  const all = untilChanged(db, 'documents', () => db.documents.toCollection().sortBy('addedAt'))

  async function indexed(documents: DocumentRow[], signal?: AbortSignal): Promise<DocumentRow[]> {
    try {
      await index.sync()
      const kept: DocumentRow[] = []
      for (const document of documents) if (await indexer.embed(document.id, signal)) kept.push(document)
      if (kept.length === 0 && documents.length > 0) throw cancelledError()
      return kept
    } catch (error) {
      void indexer.catchUp()
      throw error
    }
  }

  async function search(text: string, { documentIds, signal, ...rest }: PassageSearch): Promise<FoundPassage[]> {
    const query = { ...(await queryOf(index, models, text, signal)), ...rest, owners: documentIds }
    const found = await passagesFor(query)
    if (query.keywordShare !== undefined) return found
    const isTranslated =
      (await embedderOf(index, models))?.multilingual &&
      found.filter((passage) => isEnglish(passage.text) !== isEnglish(text)).length > found.length / 2
    return isTranslated ? passagesFor({ ...query, keywordShare: ACROSS_LANGUAGES }) : found
  }

  async function passagesFor(query: Query): Promise<FoundPassage[]> {
    const hits = await index.search(query)
    const [passages, documents] = await Promise.all([
      db.passages.bulkGet(hits.map(({ owner, key }) => [owner, Number(key)])),
      db.documents.bulkGet(hits.map(({ owner }) => owner)),
    ])
    return hits.flatMap(({ score, cosine, bm25 }, at) => {
      const [passage, document] = [passages[at], documents[at]]
      return passage && document ? { ...passage, documentName: document.name, score, cosine, bm25 } : []
    })
  }

  async function content(id: string): Promise<DocumentContent> {
    const stored = await db.contents.get((await getDocument(db, id)).id)
    if (!stored) throw documentNotFound(id)
    return stored.content
  }

  async function activity(): Promise<LibraryActivity> {
    const unfinished = [...(await index.progress())].filter(([, { embedded, total }]) => embedded < total)
    const documents = await db.documents.bulkGet(unfinished.map(([id]) => id))
    const indexing = unfinished.map(([id, { embedded, total }], at) => ({
      id,
      name: documents[at]?.name ?? '',
      fraction: embedded / total,
    }))
    return { arrivals: intake.arrivals(), indexing, rereading: rereader.left(), ...indexer.state() }
  }

  return {
    search,
    content,
    activity,
    list: async (scope) => (await all()).filter((document) => reaches(scope, document)),
    passages: (id) => passagesOf(db, id),
    termWeights: index.termWeights,
    add: async (file, addOptions) => indexed(await intake.add(file, addOptions), addOptions.signal),
    retry: async (id, password) => indexed(await intake.retry(id, password)),
    dismiss: intake.dismiss,
    remove: async (id) => {
      await deleteDocument(db, id)
      await index.sync()
      // It may have been what the indexing failed on, or have made room.
      if (indexer.state().error) void indexer.catchUp()
    },
    reread: async (id, given) => void (await indexed([await rereader.reread(id, given)], given.signal)),
    resume: async () => {
      await Promise.all([indexer.catchUp(), resumed])
      void rereader.catchUp()
    },
    close: () => {
      for (const part of [intake, rereader, indexer, index]) part.close()
    },
  }
}
