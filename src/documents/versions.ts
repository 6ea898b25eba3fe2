import { inProject } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { deleteDocument, documentNotFound, getDocument, saveDocument } from './store.ts'

/** Answers whether a file replaces the earlier one of its name. It replaces, too, those that were still to be settled. */
export function settleVersion(db: Database, id: string, replace: boolean): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    let newest = await getDocument(db, id)
    if (!replace) await db.documents.update(newest.id, { mayReplace: undefined })
    while (replace && newest.mayReplace) {
      const older = await db.documents.get(newest.mayReplace)
      if (!older) return
      newest = await absorb(db, older, newest)
    }
  })
}

/** Makes one document the next version of another. Whatever pointed to either then points to the one that is left. */
export function absorb(db: Database, older: DocumentRow, newer: DocumentRow): Promise<DocumentRow> {
  return db.transaction('rw', db.tables, async () => {
    const [original, stored] = await Promise.all([db.files.get(newer.id), db.contents.get(newer.id)])
    if (!original || !stored) throw documentNotFound(newer.id)
    await deleteDocument(db, newer.id)
    await db.documents.update(older.id, {
      formerIds: [...(older.formerIds ?? []), ...(newer.formerIds ?? []), newer.id],
      tags: older.tags || newer.tags ? [...new Set([...(older.tags ?? []), ...(newer.tags ?? [])])] : undefined,
      projectId: newer.projectId ?? older.projectId,
    })
    const repoint = (row: { documentIds?: string[] }): void => {
      row.documentIds &&= [...new Set(row.documentIds.map((chosen) => (chosen === newer.id ? older.id : chosen)))]
    }
    await db.chats.filter(({ documentIds }) => documentIds !== undefined).modify(repoint)
    await db.personas.toCollection().modify(repoint)
    await db.folderFiles.where({ documentIds: newer.id }).modify(repoint)
    return saveDocument(db, {
      file: new File([original.blob], newer.fileName ?? newer.name, { type: original.blob.type }),
      scope: inProject(older.projectId),
      hash: newer.hash,
      content: stored.content,
      folder: newer.folder,
      addedAt: newer.updatedAt ?? newer.addedAt,
      replaces: older.id,
    })
  })
}
