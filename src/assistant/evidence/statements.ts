import { COSINE_LOGITS } from '#documents/rank.ts'
import { type Span, sentenceSpans, unstoppedSentences } from '#language/sentences.ts'
import { terms } from '#language/terms.ts'
import { dot } from '#shared/dot.ts'
import { asRead, type Candidate } from './find-passages.ts'
import type { Sources } from './types.ts'

export interface Statement extends Span {
  passage: Candidate
  /** The share of the question's terms, by rarity, that it has. */
  coverage: number
  /** The cross-encoder's logit, where it could be asked. */
  relevance?: number
  cosine?: number
  /** In logits, comparable within one question. */
  score: number
}

/** A short line such as "Pro: 25 users. No SSO." is one statement: its later sentences mean nothing without its label. */
const LABELLED_LINE = /^(?=.{1,250}$)[^.:\n]{1,40}(?::| [-–—]) .+$/gm

export function statementsOf(text: string): Span[] {
  const lines = Array.from(text.matchAll(LABELLED_LINE), ({ 0: line, index }) => ({
    text: line,
    start: index,
    end: index + line.length,
  }))
  const others = sentenceSpans(text).filter(
    ({ start }) => !lines.some((line) => start >= line.start && start < line.end),
  )
  return [...lines, ...others.flatMap(unstoppedSentences)].sort((a, b) => a.start - b.start)
}

export function coverageOf(weights: ReadonlyMap<string, number>, text: string): number {
  const present = new Set(terms(text))
  // A word that every passage has still says what the question is about.
  const sum = (entries: [string, number][]): number => entries.reduce((total, [, weight]) => total + 1 + weight, 0)
  return sum([...weights].filter(([term]) => present.has(term))) / (sum([...weights]) || 1)
}

/** Of a passage with very many lines, such as a table, the models read only those that share the most words. */
const MOST_STATEMENTS = 14
/** In logits: what it is worth to have all the question's terms. Without the cross-encoder, words count for more. */
const COVERAGE_LOGITS = { reranked: 3, alone: 16 }
/** How much a statement counts, beside its passage. */
const OWN_SHARE = 0.6

/** The passages' statements, each scored as an answer, best first. */
export async function scoreStatements(
  { models, signal }: Sources,
  question: string,
  weights: ReadonlyMap<string, number>,
  passages: Candidate[],
): Promise<Statement[]> {
  const statements = passages.flatMap((passage) =>
    statementsOf(passage.text)
      .map((span) => ({ ...span, passage, coverage: coverageOf(weights, asRead(passage, span.text)) }))
      .sort((a, b) => b.coverage - a.coverage)
      .slice(0, MOST_STATEMENTS),
  )
  const reranker = passages[0]?.relevance === undefined ? undefined : await models.reranker()
  const texts = statements.map(({ passage, text }) => asRead(passage, text))
  const logits = await reranker?.score(question, texts, { signal })
  const embedder = logits ? undefined : await models.embedder()
  const [asked, ...vectors] = embedder?.multilingual ? await embedder.embed([question, ...texts], { signal }) : []
  return statements
    .map((statement, at) => {
      const [relevance, cosine] = [logits?.[at], asked && dot(asked, vectors[at] ?? [])]
      const own =
        (relevance ?? COSINE_LOGITS * (cosine ?? 0)) +
        COVERAGE_LOGITS[logits ? 'reranked' : 'alone'] * statement.coverage
      return { ...statement, relevance, cosine, score: OWN_SHARE * own + statement.passage.standing }
    })
    .sort((a, b) => b.score - a.score)
}
