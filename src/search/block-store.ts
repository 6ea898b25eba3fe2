import type { Database } from '#storage/database.ts'
import type { KeywordBlockRow, VectorBlockRow } from '#storage/tables/indexes.ts'
import { type Block, belongsTo, restoreBlocks } from './blocks.ts'
import type { Vectors } from './vectors/quantised.ts'

/** One index's blocks on disk. */
export interface BlockStore {
  activeEmbedder(): Promise<string | undefined>
  /** Also deletes the vectors of every other embedder. */
  setActiveEmbedder(embedder: string): Promise<void>
  /** Every owner that has a row. One whose rows are damaged has no blocks. */
  loadAll(embedder: string | undefined): Promise<Map<string, Block[]>>
  load(owner: string, embedder: string | undefined): Promise<Block[]>
  /** Writes the blocks that are not among `stored`, and deletes the rest of the owner's. */
  replace(owner: string, blocks: Block[], stored: Block[], embedder: string | undefined): Promise<void>
  loadVectors(keywords: KeywordBlockRow, embedder: string): Promise<Vectors | undefined>
  saveVectors(blocks: Required<Block>[], embedder: string): Promise<void>
}

export function blockStore(db: Database, index: string): BlockStore {
  const activeKey = `index:${index}:embedder`
  const tables = [db.keywordBlocks, db.vectorBlocks]

  return {
    async activeEmbedder(): Promise<string | undefined> {
      const value = (await db.settings.get(activeKey))?.value
      return typeof value === 'string' ? value : undefined
    },
    setActiveEmbedder: (embedder) =>
      db.transaction('rw', db.settings, db.vectorBlocks, async () => {
        await db.settings.put({ key: activeKey, value: embedder })
        await db.vectorBlocks.where('[index+embedder]').between([index, ''], [index, embedder]).delete()
        await db.vectorBlocks.where('[index+embedder]').between([index, embedder], [index, []], false).delete()
      }),
    loadAll: (embedder = '') =>
      db.transaction('r', tables, async () => {
        const keywords = byOwner(await db.keywordBlocks.where({ index }).toArray())
        const vectors = byOwner(await db.vectorBlocks.where({ index, embedder }).toArray())
        const owners = new Set([...keywords.keys(), ...vectors.keys()])
        return new Map(
          Array.from(owners, (owner) => [owner, restoreBlocks(keywords.get(owner) ?? [], vectors.get(owner) ?? [])]),
        )
      }),
    load: (owner, embedder) =>
      db.transaction('r', tables, async () => {
        const keywords = await db.keywordBlocks.where('[index+owner]').equals([index, owner]).toArray()
        const vectors = await db.vectorBlocks.where('[index+owner]').equals([index, owner]).toArray()
        return restoreBlocks(
          keywords,
          vectors.filter((row) => row.embedder === embedder),
        )
      }),
    replace: (owner, blocks, stored, embedder) =>
      db.transaction('rw', tables, async () => {
        const kept = new Set(blocks.filter((block) => stored.includes(block)).map(({ keywords }) => keywords.part))
        const fresh = blocks.filter(({ keywords }) => !kept.has(keywords.part))
        const isOutdated = ([, , part]: [string, string, number, string?]): boolean => !kept.has(part)
        const keywordKeys = await db.keywordBlocks.where('[index+owner]').equals([index, owner]).primaryKeys()
        const vectorKeys = await db.vectorBlocks.where('[index+owner]').equals([index, owner]).primaryKeys()
        await db.keywordBlocks.bulkDelete(keywordKeys.filter(isOutdated))
        await db.vectorBlocks.bulkDelete(vectorKeys.filter(isOutdated))
        await db.keywordBlocks.bulkPut(fresh.map(({ keywords }) => keywords))
        await db.vectorBlocks.bulkPut(
          fresh.flatMap(({ keywords, vectors }) =>
            vectors && embedder ? vectorRow({ keywords, vectors }, embedder) : [],
          ),
        )
      }),
    async loadVectors(keywords: KeywordBlockRow, embedder: string): Promise<Vectors | undefined> {
      const row = await db.vectorBlocks.get([index, keywords.owner, keywords.part, embedder])
      return row && belongsTo(row, keywords) ? row : undefined
    },
    saveVectors: (blocks, embedder) =>
      db.transaction('rw', tables, async () => {
        for (const row of blocks.map((block) => vectorRow(block, embedder))) {
          // The text may have been deleted while it was being embedded, and its vector must not outlive it.
          const keywords = await db.keywordBlocks.get([index, row.owner, row.part])
          if (keywords && belongsTo(row, keywords)) await db.vectorBlocks.put(row)
        }
      }),
  }
}

function vectorRow({ keywords, vectors }: Required<Block>, embedder: string): VectorBlockRow {
  const { index, owner, part, digests } = keywords
  return { index, owner, part, embedder, digests, scales: vectors.scales, values: vectors.values }
}

function byOwner<Row extends { owner: string }>(rows: Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>()
  for (const row of rows) groups.set(row.owner, [...(groups.get(row.owner) ?? []), row])
  return groups
}
