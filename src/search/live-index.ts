import type { KeywordBlockRow } from '#storage/tables/indexes.ts'
import type { Block } from './blocks.ts'
import { fuse } from './fusion.ts'
import { bm25Scorer, termWeights } from './keywords/bm25.ts'
import { type Scored, topK } from './top-k.ts'
import type { Hit, Query } from './types.ts'
import { similarity, type Vectors } from './vectors/quantised.ts'
import { sizedIndex } from './vectors/sized-index.ts'

/** How many each of the two searches puts forward, at the least. Every candidate is then scored both ways. */
const CANDIDATES = 50

/** The blocks that are searched, in memory. */
export interface LiveIndex {
  owners: ReadonlyMap<string, Block[]>
  /** No blocks removes the owner. */
  set(owner: string, blocks: Block[]): void
  /** Does nothing if the block has been replaced since. */
  setVectors(keywords: KeywordBlockRow, vectors: Vectors): void
  search(query: Query): Hit[]
  termWeights(text: string): Map<string, number>
  dispose(): void
}

export function liveIndex(): LiveIndex {
  const owners = new Map<string, Block[]>()
  const vectorIndex = sizedIndex<Block>()
  const allKeywords = (): KeywordBlockRow[] => [...owners.values()].flat().map(({ keywords }) => keywords)

  function set(owner: string, blocks: Block[]): void {
    const previous = owners.get(owner) ?? []
    for (const block of previous) if (!blocks.includes(block)) vectorIndex.remove(block)
    for (const block of blocks) if (block.vectors && !previous.includes(block)) vectorIndex.put(block, block.vectors)
    if (blocks.length > 0) owners.set(owner, blocks)
    else owners.delete(owner)
  }

  function search({ text, vector, limit, keywordShare, owners: allowed }: Query): Hit[] {
    const accept = ({ keywords }: Block): boolean => allowed?.has(keywords.owner) ?? true
    const scoreBlock = bm25Scorer(allKeywords(), text)
    const accepted = [...owners.values()].flat().filter(accept)
    const bm25 = new Map(accepted.map((block) => [block, scoreBlock(block.keywords)]))

    const wanted = Math.max(limit, CANDIDATES)
    const byKeyword = bestOf(bm25, wanted)
    const byMeaning = vector ? vectorIndex.nearest(vector, wanted, accept) : []

    const candidates = new Map<string, Omit<Hit, 'score'>>()
    for (const { block, entry } of [...byKeyword, ...byMeaning]) {
      const { owner, part, keys } = block.keywords
      candidates.set(`${part} ${entry} ${owner}`, {
        owner,
        key: keys[entry] ?? '',
        bm25: bm25.get(block)?.[entry] ?? 0,
        cosine: vector && block.vectors && similarity(vector, block.vectors, entry),
      })
    }
    return fuse([...candidates.values()], keywordShare).slice(0, limit)
  }

  return {
    owners,
    set,
    setVectors(keywords: KeywordBlockRow, vectors: Vectors): void {
      const blocks = owners.get(keywords.owner) ?? []
      set(
        keywords.owner,
        blocks.map((block) => (block.keywords === keywords ? { keywords, vectors } : block)),
      )
    },
    search,
    termWeights: (text) => termWeights(allKeywords(), text),
    dispose: vectorIndex.dispose,
  }
}

function bestOf(scoresByBlock: Map<Block, Float32Array>, limit: number): Scored<Block>[] {
  const top = topK<Block>(limit)
  for (const [block, scores] of scoresByBlock) {
    for (let entry = 0; entry < scores.length; entry++) {
      const score = scores[entry] ?? 0
      if (score > 0) top.offer(block, entry, score)
    }
  }
  return top.best
}
