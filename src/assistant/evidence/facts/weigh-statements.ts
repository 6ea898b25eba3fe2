import { cite } from '#documents/passage-text.ts'
import { findPeriod } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { peopleIn } from '#language/people.ts'
import { dictionary } from '#language/spelling.ts'
import { contentTerms } from '#language/terms.ts'
import type { Citation } from '#shared/answer.ts'
import { dot } from '#shared/dot.ts'
import { logistic, type Signals } from '#shared/logistic.ts'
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

export interface Weighed {
  citation: Citation
  /** That the draft needs something in it. */
  chance: number
  /** Where it stands: its passage's number and its place in that. */
  place: readonly [passage: number, start: number]
}

/** A logistic fit to whether a statement held a needed fact, on the tuned requests for drafts. */
const WEIGHTS: Signals = {
  nearness: 4.7,
  coverage: 12.7,
  inBestPassage: 1.0,
  opens: 0.5,
  hasFigure: 1.0,
  hasSum: 0.6,
  hasDate: 0.7,
  hasReference: 3.4,
  namesPerson: 1.8,
  hasAddress: 1.0,
  isRow: -4.7,
  constant: -4.5,
}
/** In cosine, below the statement that is nearest to the request or a clause of it. It stands in until there is an embedder. */
const USUAL_NEARNESS = -0.25
const MOST_STATEMENTS = { ofPassage: 16, all: 90 }
const CLAUSE_NUMBER = /^\(?\d+(?:\.\d+)*[.)] (?=\p{Lu})|^\d+(?:\.\d+)+ /u
/** "Yours sincerely," and the time at which a mail was sent. */
const FURNITURE = /^(?:\S+ ){0,3}\S+,$|^Date: .*\d:\d\d/

/** The statements of some passages, of which the first is the best, with the likeliest to be needed first. `holder` signs. */
export async function weighStatements(
  { library, models, signal }: Sources,
  { text, points, notes }: Wanted,
  passages: Passage[],
  holder?: string,
): Promise<Weighed[]> {
  const [terms, everydayWords] = [await library.termWeights([text, ...notes].join(' ')), await dictionary()]
  const all = passages
    .flatMap((passage) =>
      statementsOf(passage.text)
        .map((span) => ({ passage, start: span.start, quote: span.text.replace(CLAUSE_NUMBER, '') }))
        .filter(({ quote }) => !FURNITURE.test(quote))
        .sort((a, b) => coverageOf(terms, b.quote) - coverageOf(terms, a.quote))
        .slice(0, MOST_STATEMENTS.ofPassage),
    )
    .slice(0, MOST_STATEMENTS.all)
  const statements = withRowsMeant(all, terms)
  const asks = [text, ...points]
  const vectors =
    (await (await models.embedder())?.embed([...asks, ...statements.map(({ quote }) => quote)], { signal })) ?? []
  const nearness = vectors.splice(0, asks.length).map((ask) => behindBest(vectors.map((vector) => dot(ask, vector))))

  const surname = holder?.split(' ').at(-1)
  const measured = statements.map(({ passage, start, quote }, at) => {
    const figures = figuresIn(quote)
    // Another file's references and people belong to another matter.
    const isOwn = passage.documentId === passages[0]?.documentId
    const signals = {
      nearness: nearness.length > 0 ? Math.max(...nearness.map((toAsk) => toAsk[at] ?? 0)) : USUAL_NEARNESS,
      coverage: coverageOf(terms, quote),
      inBestPassage: Number(passage === passages[0]),
      opens: Number(isOwn && passage.index === 0),
      hasFigure: Number(figures.length > 0),
      hasSum: Number(figures.some(({ currency }) => currency)),
      hasDate: Number(findPeriod(quote, 0, 'future') !== undefined),
      hasReference: Number(isOwn && hasReference(quote)),
      namesPerson: Number(isOwn && peopleIn(quote, everydayWords).some((name) => !name.endsWith(` ${surname}`))),
      hasAddress: Number(isOwn && quote.includes('@')),
      isRow: Number(Boolean(passage.rows)),
    }
    return { citation: cite(passage, quote), place: [passage.index, start] as const, signals }
  })
  // A letter goes to one person, and a model greets whomever it is shown.
  const [addressee] = measured
    .filter(({ signals }) => signals.namesPerson)
    .sort((a, b) => logistic(WEIGHTS, b.signals) - logistic(WEIGHTS, a.signals))
  return measured
    .map(({ signals, ...statement }) => {
      const isBystander = !signals.hasAddress && signals !== addressee?.signals
      return {
        ...statement,
        chance: logistic(WEIGHTS, { ...signals, ...(isBystander && { namesPerson: 0 }) }),
      }
    })
    .sort((a, b) => b.chance - a.chance)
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
