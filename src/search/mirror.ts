import type { BlockStore } from './block-store.ts'
import { type Block, buildBlocks, revisionOf } from './blocks.ts'
import { type LiveIndex, liveIndex } from './live-index.ts'
import type { IndexSource } from './types.ts'
import { countPresent } from './vectors/quantised.ts'

/** A source's entries in memory, with one embedder's vectors. */
export interface Mirror {
  live: LiveIndex
  embedder: string | undefined
}

export interface MirrorParts {
  index: string
  source: IndexSource
  store: BlockStore
}

export async function loadMirror({ store }: MirrorParts, embedder: string | undefined): Promise<Mirror> {
  const live = liveIndex()
  for (const [owner, blocks] of await store.loadAll(embedder)) {
    if (blocks.length > 0) live.set(owner, blocks)
    else await store.replace(owner, [], [], embedder)
  }
  return { live, embedder }
}

/** Makes memory and disk agree with the source. A crash, another tab and damage are all mended this one way. */
export async function reconcile({ index, source, store }: MirrorParts, { live, embedder }: Mirror): Promise<void> {
  const revisions = await source.revisions()
  for (const owner of [...live.owners.keys()].filter((known) => !revisions.has(known))) {
    await store.replace(owner, [], [], embedder)
    live.set(owner, [])
  }
  for (const [owner, revision] of revisions) {
    if (revisionOf(live.owners.get(owner) ?? []) === revision) continue
    const stored = await store.load(owner, embedder)
    const upToDate = revisionOf(stored) === revision
    const blocks = upToDate
      ? stored
      : buildBlocks({ index, owner, revision, entries: await source.entries(owner) }, stored)
    if (!upToDate) await store.replace(owner, blocks, stored, embedder)
    live.set(owner, blocks)
  }
}

/** Takes in the vectors that another tab has stored. */
export async function loadNewVectors({ store }: MirrorParts, { live, embedder }: Mirror): Promise<void> {
  if (!embedder) return
  for (const block of [...live.owners.values()].flat()) {
    if (embeddedIn(block) === block.keywords.keys.length) continue
    const vectors = await store.loadVectors(block.keywords, embedder)
    if (vectors && countPresent(vectors) > embeddedIn(block)) live.setVectors(block.keywords, vectors)
  }
}

export function embeddedIn({ vectors }: Block): number {
  return vectors ? countPresent(vectors) : 0
}
