import { contentTerms } from '#language/terms.ts'
import { fold, hasUnspacedScript } from '#language/words.ts'
import type { Models } from '#models/types.ts'
import { inContext } from './passage-text.ts'
import { COSINE_LOGITS, type RankedPassage, rankPassages } from './rank.ts'
import type { DocumentSource, PassageSearch } from './types.ts'

const CANDIDATES = 24
const MOST_OF_A_DOCUMENT = 4
/** In logits. */
const LEAST_FIT = 1
const MOST_BEHIND_BEST = 7
/** Stands in while a passage has no vector. */
const USUAL_COSINE = 0.3
/** The cross-encoder misses what shares no word with the query. A cosine this good, and this far above the crowd, does not. */
const CLEAR = { cosine: 0.35, lead: 0.2, crowdFrom: 3 }
/** Between languages no word matches and the cross-encoder reads nothing, so the multilingual embedder alone judges. */
const LEAST_COSINE = 0.5

/** Unlike a search's own score, this compares between searches. */
function fitOf({ relevance = -Infinity, cosine = USUAL_COSINE }: RankedPassage): number {
  return relevance + COSINE_LOGITS * cosine
}

/** Something is always nearest. These are the few passages that a person would call a match, and there may be none. */
export async function relevantPassages(
  source: DocumentSource,
  models: Models,
  query: string,
  options: PassageSearch,
): Promise<RankedPassage[]> {
  const wanted = contentTerms(query)
  if (wanted.length === 0) return []
  const ranked = await rankPassages(source, models, query, { ...options, limit: Math.max(CANDIDATES, options.limit) })
  const best = Math.max(...ranked.map(fitOf))
  const wasRead = Number.isFinite(best)
  const cosines = ranked.map(({ cosine = 0 }) => cosine).sort((a, b) => b - a)
  const crowd = cosines.slice(1, CLEAR.crowdFrom + 1).at(-1) ?? 0
  const clearCosine = Math.max(CLEAR.cosine, crowd + CLEAR.lead)
  const byCosine = !wasRead && (await models.embedder())?.multilingual

  function matches(passage: RankedPassage): boolean {
    const { cosine = 0 } = passage
    const text = inContext(passage)
    const terms = contentTerms(text)
    if (` ${terms.join(' ')} `.includes(` ${wanted.join(' ')} `)) return true
    // The dictionary cuts the same phrase differently inside a sentence.
    if (hasUnspacedScript(query) && fold(text).includes(fold(query).trim())) return true
    if (wasRead)
      return fitOf(passage) >= Math.max(cosine >= clearCosine ? -Infinity : LEAST_FIT, best - MOST_BEHIND_BEST)
    return wanted.every((term) => terms.includes(term)) || (byCosine === true && cosine >= LEAST_COSINE)
  }

  return ranked
    .filter(matches)
    .filter(
      ({ documentId }, at, all) =>
        all.slice(0, at).filter((other) => other.documentId === documentId).length < MOST_OF_A_DOCUMENT,
    )
    .slice(0, options.limit)
}
