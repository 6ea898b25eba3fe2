import type { RankedPassage } from '#documents/rank.ts'
import { contentTerms } from '#search/terms.ts'
import { groupBy } from '#shared/group-by.ts'
import { withoutExtension } from '#shared/text/file-name.ts'
import { MANY_PASSAGES, namesIn } from './gate.ts'
import { isLookalike } from './lookalike.ts'

const MOST_FROM_ONE_DOCUMENT = 2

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
  const lookalikes = others.filter(({ text }) => isLookalike(new Set(contentTerms(text)), own))
  return !(
    passages.some(({ documentName, headings }) => [withoutExtension(documentName), ...headings].some(isNamed)) ||
    [...groupBy(passages, ({ documentId }) => documentId).values()].some(
      ({ length }) => length > MOST_FROM_ONE_DOCUMENT,
    ) ||
    lookalikes.length >= others.length / 2
  )
}
