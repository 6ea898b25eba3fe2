import { inContext } from '#documents/passage-text.ts'
import { COSINE_LOGITS, type RankedPassage, withRelevance } from '#documents/rank.ts'
import type { FoundPassage } from '#documents/types.ts'
import { isEnglish } from '#language/english.ts'
import { contentTerms } from '#language/terms.ts'
import type { Citation } from '#shared/answer.ts'
import { groupBy } from '#shared/group-by.ts'
import { timed } from '../timed.ts'
import type { Question, Sources } from './types.ts'

export interface Candidate extends RankedPassage {
  /** Its BM25 as a share of the best. */
  keywords: number
  /** The words of the question that name its file. Every passage of the file is about them, though few repeat them. */
  about: string
  /** In logits, comparable within one question. */
  standing: number
}

/**
 * What the best BM25 is worth, in cosine. People's words are not the document's, so meaning leads, and keywords only lift
 * a code or a name. In other languages the embedder is weaker or reads nothing, and no cross-encoder follows it.
 */
const KEYWORDS = { english: 0.2, translated: 0.5, unread: 2 }
const SEARCHED = 40
const MOST_OF_A_SHEET = 3
/** The cross-encoder costs about 60 ms a passage. */
export const RERANKED = 10
/** In cosine: what it is worth to be in a file that the question names, where the last answer was, or outside a sheet. */
const FAVOUR = { named: 0.06, sameFile: 0.08, samePassage: 0.06, prose: 0.08 }

/** In a named file: what it is worth to have the question's other words. */
const REST_KEYWORDS = 0.1

const WORD = /[\p{L}\p{N}]+/gu

export const holds = (passage: FoundPassage, { documentId, quote }: Citation): boolean =>
  documentId === passage.documentId && (passage.text.includes(quote) || quote.includes(passage.text))

/** Some or all of a passage, as the models read it. */
export function asRead(passage: Candidate, text: string = passage.text): string {
  return [passage.about, inContext(passage, text)].filter(Boolean).join(' › ')
}

const mostBm25 = (passages: FoundPassage[]): number => Math.max(0, ...passages.map(({ bm25 = 0 }) => bm25)) || 1
const keyOf = ({ documentId, index }: FoundPassage): string => `${documentId} ${index}`

/** The passages that may answer a question, best first. */
export async function findPassages(sources: Sources, question: Question): Promise<Candidate[]> {
  const { trace } = sources
  const { text } = question
  trace.queries.push(text)
  const candidates = fewRows(await timed(sources, 'search', () => searchFor(sources, question))).slice(0, RERANKED)
  const read = await timed(sources, 'reranking', () => withRelevance(candidates, text, asRead, sources))
  if (!read) return candidates
  return read
    .map((passage) => ({
      ...passage,
      // The cross-encoder has weighed the keywords for itself.
      standing: passage.standing - COSINE_LOGITS * KEYWORDS.english * passage.keywords + passage.relevance,
    }))
    .sort((a, b) => b.standing - a.standing)
}

/** A sheet's passages are all alike, so a question near one is near them all, and they would crowd out the prose. */
function fewRows(candidates: Candidate[]): Candidate[] {
  const surplus = [
    ...groupBy(
      candidates.filter(({ rows }) => rows),
      ({ documentId }) => documentId,
    ).values(),
  ].flatMap((ofSheet) => ofSheet.slice(MOST_OF_A_SHEET))
  return candidates.filter((passage) => !surplus.includes(passage))
}

async function searchFor({ library, models, signal }: Sources, question: Question): Promise<Candidate[]> {
  const { text, previous, mentions = [] } = question
  const keywordWorth =
    KEYWORDS[isEnglish(text) ? 'english' : (await models.embedder())?.multilingual ? 'translated' : 'unread']
  const exact = mentions.flatMap((mention) => (mention.exact ? mention.documentIds : []))
  const inScope = question.documents.map(({ id }) => id).filter((id) => exact.length === 0 || exact.includes(id))
  const named = mentions[0]?.documentIds.filter((id) => inScope.includes(id)) ?? []
  const favoured = [...named, ...inScope.filter((id) => id === previous?.documentId)]
  const namesFile = (word: string): boolean => contentTerms(word).some((term) => mentions[0]?.terms.includes(term))
  const about = (text.match(WORD) ?? []).filter(namesFile).join(' ')
  const rest = text.replace(WORD, (word) => (namesFile(word) ? '' : word))
  const search = async (query: string, ids: string[]): Promise<FoundPassage[]> =>
    ids.length > 0 && query.trim()
      ? library.search(query, {
          limit: SEARCHED,
          documentIds: new Set(ids),
          keywordShare: keywordWorth / (1 + keywordWorth),
          signal,
        })
      : []

  const found = [
    ...(await search(text, inScope)),
    ...(favoured.length < inScope.length ? await search(text, favoured) : []),
  ]
  // A file's opening repeats its name, and would win on that alone.
  const byRest = new Map((await search(rest, named)).map((passage) => [keyOf(passage), passage]))
  const [bestBm25, bestByRest] = [mostBm25(found), mostBm25([...byRest.values()])]
  return [...new Map([...byRest.values(), ...found].map((passage) => [keyOf(passage), passage])).values()]
    .map((passage): Candidate => {
      const keywords = (passage.bm25 ?? 0) / bestBm25
      const isNamed = named.includes(passage.documentId)
      const meaning = passage.cosine ?? keywords / 2
      const favour =
        FAVOUR.prose * Number(!passage.rows) +
        FAVOUR.named * Number(isNamed) +
        FAVOUR.sameFile * Number(passage.documentId === previous?.documentId) +
        FAVOUR.samePassage * Number(previous !== undefined && holds(passage, previous))
      const own = byRest.get(keyOf(passage))
      const score =
        (meaning + (own?.cosine ?? meaning)) / 2 +
        keywordWorth * keywords +
        favour +
        (REST_KEYWORDS * (own?.bm25 ?? 0)) / bestByRest
      const standing = (COSINE_LOGITS * score) / Math.max(1, keywordWorth)
      return { ...passage, keywords, score, standing, about: isNamed ? about : '' }
    })
    .sort((a, b) => b.score - a.score)
}
