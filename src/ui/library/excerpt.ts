import { contentTerms } from '#language/terms.ts'

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })
/** In characters: about half a line on a phone. */
const LEAD_IN = 40

interface Part {
  part: string
  at: number
  isWanted: boolean
}

/** A passage as its words, from a little before the first that has one of the terms. */
export function excerptOf(text: string, wanted: string[]): Part[] {
  const parts = Array.from(segmenter.segment(text), ({ segment: part, index: at }) => ({
    part,
    at,
    isWanted: contentTerms(part).some((term) => wanted.includes(term)),
  }))
  const from = (parts.find(({ isWanted }) => isWanted)?.at ?? 0) - LEAD_IN
  return from > 0 ? [{ part: '… ', at: 0, isWanted: false }, ...parts.filter(({ at }) => at >= from)] : parts
}
