import type { Embedding } from '#language/classifier/classifier.ts'
import type { DocumentContent } from '#shared/document-content.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { TablePart } from '#shared/table-plan.ts'
import { watchDeletions } from '#storage/changes.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { Table } from './types.ts'
import { rolesByMeaning } from './typing/figure-kinds.ts'
import { partsOfOne } from './typing/join-tables.ts'
import { readTables } from './typing/read-tables.ts'
import { wholeTable } from './typing/whole-table.ts'

/** A profile's tables, typed. They are made from the stored cells and kept in memory, so no stored format depends on them. */
export interface Tables {
  /** The documents' tables, with the parts of one joined. */
  of(documents: DocumentRow[]): Promise<Table[]>
  /** The table that a plan is for. */
  get(parts: TablePart[]): Promise<Table>
}

/** Of documents, and of joined tables. */
const MOST_KEPT = 64

export function openTables(db: Database, models: { embedder(): Promise<Embedding | undefined> }): Tables {
  const typed = recentlyUsed<Table[]>()
  const wholes = recentlyUsed<Table>()
  const sorted = recentlyUsed<Table[][]>()
  const partKeys = new WeakMap<Table, string>()
  watchDeletions(db, ['documents'], () => {
    for (const cache of [typed, wholes, sorted]) cache.clear()
  })

  function partsIn(document: DocumentRow): Promise<Table[]> {
    const key = `${document.id} ${document.version} ${document.name}`
    return typed.get(key, async () => {
      const content: DocumentContent | undefined = (await db.contents.get(document.id))?.content
      const parts = content ? readTables(document, content) : []
      for (const [at, part] of parts.entries()) partKeys.set(part, `${key} ${at}`)
      return parts
    })
  }

  const keyOf = (parts: Table[]): string => parts.map((part) => partKeys.get(part)).join()

  async function whole(parts: Table[]): Promise<Table> {
    const embedder = await models.embedder()
    return wholes.get(`${embedder?.id} ${keyOf(parts)}`, async () =>
      wholeTable(parts, await rolesByMeaning(parts, embedder)),
    )
  }

  return {
    async of(documents): Promise<Table[]> {
      const parts = (await Promise.all(documents.filter(({ tableCount }) => tableCount > 0).map(partsIn))).flat()
      const usable = parts.filter(({ origins }) => origins.length > 0)
      return Promise.all((await sorted.get(keyOf(usable), async () => partsOfOne(usable))).map(whole))
    },
    async get(wanted): Promise<Table> {
      const parts = wanted.map(async ({ documentId, table }) => {
        const document = await db.documents.get(documentId)
        const part = document && (await partsIn(document))[table]
        if (!part)
          throw new AlcoveError(
            'not-found',
            'That table is no longer in your library. Add its file again, and ask anew.',
          )
        return part
      })
      return whole(await Promise.all(parts))
    },
  }
}

/** What failed is not kept. */
function recentlyUsed<Value>(): { get(key: string, make: () => Promise<Value>): Promise<Value>; clear(): void } {
  const kept = new Map<string, Promise<Value>>()
  return {
    clear: () => kept.clear(),
    get(key, make): Promise<Value> {
      const value = kept.get(key) ?? make()
      value.catch(() => kept.delete(key))
      kept.delete(key)
      kept.set(key, value)
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? key)
      return value
    },
  }
}
