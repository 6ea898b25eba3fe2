import type { FoundPassage } from '#documents/types.ts'
import type { Answer, Citation, UsedMemory } from '#shared/answer.ts'

export type Passage = Omit<FoundPassage, 'score'>

/** Something that a draft may say, with where it is from: a document, a table or a note. */
export interface Fact {
  text: string
  citation?: Citation
  memory?: UsedMemory
  /** `needed`: the draft should have its dates and sums. `sender`: it says who signs. */
  role?: 'needed' | 'sender'
  /** How likely it is to be needed, if so likely that the draft quotes it where the model leaves out its dates and sums. */
  keyChance?: number
  /** The person in it whom the letter is taken to be for. */
  addressee?: string
}

/** What a fact's document calls itself, which often names the other party or the matter. */
export const titleOf = ({ citation }: Fact): string | undefined => citation?.headings?.[0]

export const factOf = (citation: Citation): Fact => ({ text: citation.quote, citation })
export const needed = (fact: Fact): Fact => ({ ...fact, role: 'needed' })
export const notedFact = (memory: UsedMemory): Fact => ({ text: memory.text, memory })

/** Those that an earlier draft had, whether or not it used them. */
export function factsOf({ citations, nearest = [], memories }: Omit<Answer, 'text'>): Fact[] {
  return [...[...citations, ...nearest].map(factOf), ...memories.map(notedFact)]
}
