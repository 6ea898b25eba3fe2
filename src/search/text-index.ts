import type { Embedder } from '#models/types.ts'
import { createQueue } from '#shared/queue.ts'
import { watchTables } from '#storage/changes.ts'
import type { Database } from '#storage/database.ts'
import { blockStore } from './block-store.ts'
import type { Block } from './blocks.ts'
import { embedBlocks } from './embed-blocks.ts'
import { embeddedIn, loadMirror, loadNewVectors, type Mirror, reconcile } from './mirror.ts'
import type { EmbeddingProgress, EmbedOptions, IndexSource, TextIndex } from './types.ts'

/** `name` keeps this index's stored blocks apart from those of the profile's other indexes. */
export function openTextIndex(db: Database, name: string, source: IndexSource): TextIndex {
  const store = blockStore(db, name)
  const parts = { index: name, source, store }
  const inTurn = createQueue()
  const stale = { entries: true, vectors: false }
  let mirror: Mirror | undefined
  let embedding = 0

  const stopWatching = watchTables(db, (tables) => {
    stale.entries ||= tables.some((table) => table === 'settings' || source.tables.includes(table))
    // While this tab embeds, the new vectors are its own, and it has them already.
    stale.vectors ||= embedding === 0 && tables.includes('vectorBlocks')
  })

  async function catchUp(): Promise<Mirror> {
    const { entries, vectors } = stale
    Object.assign(stale, { entries: false, vectors: false })
    if (entries || !mirror) {
      const embedder = await store.activeEmbedder()
      if (!mirror || mirror.embedder !== embedder) {
        const loaded = await loadMirror(parts, embedder)
        mirror?.live.dispose()
        mirror = loaded
      }
      await reconcile(parts, mirror)
    }
    if (vectors) await loadNewVectors(parts, mirror)
    return mirror
  }

  function whenCurrent<Result>(use: (current: Mirror) => Result): Promise<Result> {
    return inTurn(async () => {
      const current = await catchUp().catch((error: unknown) => {
        stale.entries = true
        throw error
      })
      return use(current)
    })
  }

  function sync(): Promise<void> {
    stale.entries = true
    return whenCurrent(() => {})
  }

  async function activate(embedder: string): Promise<void> {
    await store.setActiveEmbedder(embedder)
    await sync()
  }

  async function embed(embedder: Embedder, options: EmbedOptions = {}): Promise<void> {
    if (!(await whenCurrent((current) => current.embedder))) await activate(embedder.id)
    const active = await whenCurrent((current) => current)
    const target = active.embedder === embedder.id ? active : await loadMirror(parts, embedder.id)
    const { owners } = target.live
    const blocks = options.owner === undefined ? [...owners.values()].flat() : (owners.get(options.owner) ?? [])
    const takeIn = ({ keywords, vectors }: Required<Block>): void => {
      target.live.setVectors(keywords, vectors)
      options.onProgress?.(keywords.owner, progressOf(owners.get(keywords.owner) ?? []))
    }
    embedding++
    try {
      for await (const changed of embedBlocks(blocks, source, embedder, options)) {
        await store.saveVectors(changed, embedder.id)
        changed.forEach(takeIn)
      }
    } finally {
      embedding--
      // A block that was replaced meanwhile missed its vectors in memory.
      stale.vectors ||= options.owner === undefined
      if (target !== active) target.live.dispose()
    }
  }

  return {
    sync,
    embed,
    activate,
    search: (query) => whenCurrent(({ live }) => live.search(query)),
    termWeights: (text) => whenCurrent(({ live }) => live.termWeights(text)),
    // From the store, so that the model can load while a large index does.
    activeEmbedder: store.activeEmbedder,
    progress: () =>
      whenCurrent(({ live }) => new Map(Array.from(live.owners, ([owner, blocks]) => [owner, progressOf(blocks)]))),
    close(): void {
      stopWatching()
      void inTurn(async () => {
        mirror?.live.dispose()
        mirror = undefined
      })
    },
  }
}

function progressOf(blocks: Block[]): EmbeddingProgress {
  return {
    embedded: blocks.reduce((count, block) => count + embeddedIn(block), 0),
    total: blocks.reduce((count, { keywords }) => count + keywords.keys.length, 0),
  }
}
