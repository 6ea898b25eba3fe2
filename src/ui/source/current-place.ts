import type { Citation } from '#shared/answer.ts'
import type { Block } from '#shared/document-content.ts'

const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** Where an old citation's words stand in a new version of their document. Undefined if it no longer has them all. */
export function currentPlace<Cited extends Citation>(blocks: Block[], citation: Cited): Cited | undefined {
  const [first, ...rest] = citation.quote.split('\n').map(spaced).filter(Boolean)
  if (!first) return citation
  const texts = blocks.map(({ text }) => spaced(text))
  const distance = (at: number): number => Math.abs(at - (citation.block ?? 0))
  const [block] = [...texts.keys()].filter((at) => texts[at]?.includes(first)).sort((a, b) => distance(a) - distance(b))
  if (block === undefined || !rest.every((line) => texts.some((text) => text.includes(line)))) return undefined
  const { page, slide, sheet, row } = blocks[block] ?? {}
  return { ...citation, block, page, slide, sheet, row }
}
