import { cite } from '#documents/passage-text.ts'
import { findPeriod } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { peopleIn } from '#language/people.ts'
import { dictionary } from '#language/spelling.ts'
import { contentTerms } from '#language/terms.ts'
import type { Citation } from '#shared/answer.ts'
import { dot } from '#shared/dot.ts'
import type { Signals } from '#shared/logistic.ts'
import { coverageOf, statementsOf } from '../statements.ts'
import type { Sources } from '../types.ts'
import type { Passage } from './fact.ts'
import { hasReference } from './references.ts'

export interface Wanted {
  text: string
  /** The request's clauses, each of which may call for a fact of its own. */
  points: string[]
  /** What the user has told that bears on it. */
  notes: string[]
}

export interface Measured {
  citation: Citation
  /** The people that it names, unless it is from another file than the best passage, and so about another matter. */
  people: string[]
  signals: Signals
}

/** These stand in until there is an embedder. Nearness is a cosine less that of the nearest statement. */
const [USUAL_COSINE, USUAL_NEARNESS] = [0.2, -0.25]
const MOST_STATEMENTS = { ofPassage: 16, all: 90 }
const CLAUSE_NUMBER = /^\(?\d+(?:\.\d+)*[.)] (?=\p{Lu})|^\d+(?:\.\d+)+ /u
const LABELLED = /^[^.:]{1,40}: /
/** "Yours sincerely," and the time at which a mail was sent. */
const FURNITURE = /^(?:\S+ ){0,3}\S+,$|^Date: .*\d:\d\d/

/** What can be told about each statement of some passages, of which the first is the best. They come in reading order. */
export async function measureStatements(
  { library, models, signal }: Sources,
  { text, points, notes }: Wanted,
  passages: Passage[],
): Promise<Measured[]> {
  const [terms, everydayWords] = [await library.termWeights([text, ...notes].join(' ')), await dictionary()]
  const isOwn = (passage: Passage): boolean => passage.documentId === passages[0]?.documentId
  const all = passages
    .flatMap((passage) =>
      statementsOf(passage.text)
        .map((span) => ({ passage, start: span.start, quote: span.text.replace(CLAUSE_NUMBER, '') }))
        .filter(({ quote }) => !FURNITURE.test(quote))
        .map((statement) => ({ ...statement, coverage: coverageOf(terms, statement.quote) }))
        .sort((a, b) => b.coverage - a.coverage)
        .slice(0, MOST_STATEMENTS.ofPassage),
    )
    .slice(0, MOST_STATEMENTS.all)
    .sort(
      ({ passage: a, start: inA }, { passage: b, start: inB }) =>
        Number(isOwn(b)) - Number(isOwn(a)) || a.index - b.index || inA - inB,
    )
  const statements = withRowsMeant(all, terms)
  const asks = [text, ...points]
  const vectors =
    (await (await models.embedder())?.embed([...asks, ...statements.map(({ quote }) => quote)], { signal })) ?? []
  const cosines = vectors.splice(0, asks.length).map((ask) => vectors.map((vector) => dot(ask, vector)))
  const behind = cosines.map(behindBest)
  const nearnessAt = (at: number): number =>
    behind.length > 0 ? Math.max(...behind.map((toAsk) => toAsk[at] ?? 0)) : USUAL_NEARNESS
  const bestCoverage = Math.max(...statements.map(({ coverage }) => coverage)) || 1
  const firstReference = statements.findIndex(({ passage, quote }) => isOwn(passage) && hasReference(quote))

  return statements.map(({ passage, quote, coverage }, at) => {
    const figures = figuresIn(quote)
    const people = isOwn(passage) ? peopleIn(quote, everydayWords) : []
    const signals = {
      cosine: cosines[0]?.[at] ?? USUAL_COSINE,
      nearness: nearnessAt(at),
      nearnessOfLast: nearnessAt(statements[at - 1]?.passage === passage ? at - 1 : at),
      coverage,
      shareOfBestCoverage: coverage / bestCoverage,
      inBestPassage: Number(passage === passages[0]),
      inOtherFile: Number(!isOwn(passage)),
      opens: Number(isOwn(passage) && passage.index === 0),
      isLabelled: Number(LABELLED.test(quote)),
      isRow: Number(Boolean(passage.rows)),
      hasFigure: Number(figures.length > 0),
      hasSum: Number(figures.some(({ currency }) => currency)),
      hasDate: Number(findPeriod(quote, 0, 'future') !== undefined),
      hasReference: Number(isOwn(passage) && hasReference(quote)),
      hasFirstReference: Number(at === firstReference),
      hasAddress: Number(quote.includes('@')),
      namesPerson: Number(people.length > 0),
      namesSeveral: Number(people.length > 1),
    }
    return { citation: cite(passage, quote), people, signals }
  })
}

function behindBest(scores: number[]): number[] {
  return scores.map((score) => score - Math.max(...scores))
}

/** Where the request's words pick out some rows of a sheet, the others are somebody else's, however alike they read. */
function withRowsMeant<Statement extends { passage: Passage; quote: string }>(
  statements: Statement[],
  terms: ReadonlyMap<string, number>,
): Statement[] {
  const rows = statements.filter(({ passage }) => passage.rows).map(({ quote }) => new Set(contentTerms(quote)))
  const telling = [...terms.keys()].filter((term) => rows.filter((row) => row.has(term)).length <= rows.length / 2)
  const countIn = (row: Set<string>): number => telling.filter((term) => row.has(term)).length
  const most = Math.max(0, ...rows.map(countIn))
  return statements.filter(({ passage, quote }) => !passage.rows || countIn(new Set(contentTerms(quote))) === most)
}
