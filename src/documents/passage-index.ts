import { openTextIndex } from '#search/text-index.ts'
import type { TextIndex } from '#search/types.ts'
import type { Database } from '#storage/database.ts'
import type { PassageRow } from '#storage/tables/documents.ts'
import { inContext } from './passage-text.ts'

export function passagesOf(db: Database, documentId: string): Promise<PassageRow[]> {
  return db.passages.where({ documentId }).toArray()
}

/** A document's passages change only when it is cut again or replaced, so its chunking and version are its revision. */
export function openPassageIndex(db: Database): TextIndex {
  return openTextIndex(db, 'passages', {
    tables: ['documents'],
    revisions: () =>
      db.transaction('r', db.documents, async () => {
        // By keys alone, since this runs after every change and a library may have thousands of rows.
        const revisions = new Map<string, string>()
        for (const chunking of (await db.documents.orderBy('chunking').uniqueKeys()).map(String)) {
          for (const id of await db.documents.where({ chunking }).primaryKeys()) revisions.set(id, chunking)
        }
        await db.documents.orderBy('version').eachKey((version, { primaryKey: id }) => {
          revisions.set(id, `${revisions.get(id)} ${version}`)
        })
        return revisions
      }),
    entries: async (id) =>
      (await passagesOf(db, id)).map((passage) => ({ key: String(passage.index), text: inContext(passage) })),
  })
}
