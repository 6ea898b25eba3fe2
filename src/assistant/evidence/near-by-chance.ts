import type { RankedPassage } from '#documents/rank.ts'
import { contentTerms } from '#search/terms.ts'
import { groupBy } from '#shared/group-by.ts'
import { MANY_PASSAGES, namesIn } from './gate.ts'

const MOST_FROM_ONE_DOCUMENT = 2
/** The share of a passage's terms that another made from the same template has. */
const ALIKE = 0.5

/**
 * In a large and varied library something is near every question: "Who wrote Emma?" finds some author or other.
 * The library is about what a question names only if a document is called that, or keeps coming up, or if many
 * documents of one kind do.
 */
export function isNearByChance(question: string, passages: RankedPassage[], passageCount: number): boolean {
  const names = namesIn(question)
  const [best, ...others] = passages
  // Only English tells a name by its capital, and only English is reranked.
  if (passageCount < MANY_PASSAGES || names.length === 0 || best?.relevance === undefined) return false
  const isNamed = (title: string): boolean =>
    contentTerms(title).length > 0 && contentTerms(title).every((term) => names.includes(term))
  const own = new Set(contentTerms(best.text))
  const isLookalike = ({ text }: RankedPassage): boolean =>
    new Set(contentTerms(text).filter((term) => own.has(term))).size >= own.size * ALIKE
  return !(
    passages.some(({ documentName, headings }) => [documentName.replace(/\.\w+$/, ''), ...headings].some(isNamed)) ||
    [...groupBy(passages, ({ documentId }) => documentId).values()].some(
      ({ length }) => length > MOST_FROM_ONE_DOCUMENT,
    ) ||
    others.filter(isLookalike).length >= others.length / 2
  )
}
