import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

export async function renameDocument(db: Database, document: DocumentRow, name: string): Promise<void> {
  const fileName = document.fileName ?? document.name
  await db.documents.update(document.id, { name, fileName: name === fileName ? undefined : fileName })
}

export interface TagChange {
  add: string[]
  remove: string[]
}

/** Tags that differ only in case are one tag, spelt as the library first had it. */
export function tagDocuments(db: Database, ids: string[], { add, remove }: TagChange): Promise<void> {
  const fold = (tag: string): string => tag.toLowerCase()
  return db.transaction('rw', db.documents, async () => {
    const known = [...(await db.documents.toArray()).flatMap(({ tags = [] }) => tags), ...add]
    const added = add.map((tag) => known.find((other) => fold(other) === fold(tag)) ?? tag)
    const removed = new Set(remove.map(fold))
    await db.documents
      .where('id')
      .anyOf(ids)
      .modify((row) => {
        row.tags = [...new Set([...(row.tags ?? []), ...added])].filter((tag) => !removed.has(fold(tag)))
      })
  })
}
