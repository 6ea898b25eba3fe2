import { cite } from '#documents/passage-text.ts'
import type { FoundPassage } from '#documents/types.ts'
import { namesIn } from '#language/names.ts'
import { figuresIn } from '#language/numbers.ts'
import { words } from '#language/words.ts'
import type { Citation } from '#shared/answer.ts'
import { asRead, type Candidate, findPassages } from '../find-passages.ts'
import { withoutOrders } from '../orders/without-orders.ts'
import { coverageOf, scoreStatements, statementsOf } from '../statements.ts'
import type { Question, Sources } from '../types.ts'

/** A model on a processor takes about a second to read fifteen words. */
const WORDS = { matter: 90, particulars: 50, addition: 40 }
/** A birthday message is near some passage too. One of these must hold for a draft to rest on it. */
const BEARS_ON = { cosine: 0.33, coverage: 0.5 }
const PASSAGES_READ = 4
/** In logits: a letter needs the sentences with a sum, a date or a period more than a question does. */
const HAS_FIGURE = 2
const MARGIN = { matter: 9, addition: 2.5 }
/** Parties, addresses and references stand among a document's first statements. */
const OPENING = 10
const REFERENCE = /\b(?=[A-Z/-]*\d)[A-Z][A-Z\d/-]{3,}\b|\b\d{6,}\b/
const CLAUSE_NUMBER = /^\(?\d+(?:\.\d+)*[.)]? (?=\p{Lu})/u

const lengthOf = (quotes: Citation[]): number => quotes.reduce((sum, { quote }) => sum + words(quote).length, 0)

/** What a letter on a subject needs from the one document that is most about it: its particulars, then the matter. */
export async function factsForLetter(sources: Sources, question: Question, isNamed: boolean): Promise<Citation[]> {
  const { passages, weights } = await passagesOn(sources, question, isNamed)
  const [best] = passages
  if (!best) return []
  const matter = await bestStatements(sources, question, weights, passages, 'matter')
  const opening = (await sources.library.passages(best.documentId)).slice(0, OPENING)
  const particulars = await particularsOf(
    sources,
    opening.map((passage) => ({ ...passage, documentName: best.documentName })),
    weights,
  )
  return [...particulars, ...matter.filter(({ quote }) => !particulars.some((other) => other.quote === quote))]
}

/** The sentence or two that "add the deposit" asks for. */
export async function factsToAdd(sources: Sources, question: Question): Promise<Citation[]> {
  const { passages, weights } = await passagesOn(sources, question, false)
  return bestStatements(sources, question, weights, passages, 'addition')
}

async function passagesOn(
  sources: Sources,
  question: Question,
  isNamed: boolean,
): Promise<{ passages: Candidate[]; weights: Map<string, number> }> {
  const [found, weights] = [await findPassages(sources, question), await sources.library.termWeights(question.text)]
  const bears = (passage: Candidate): boolean =>
    (passage.cosine ?? 0) >= BEARS_ON.cosine || coverageOf(weights, asRead(passage)) >= BEARS_ON.coverage
  const best = isNamed ? found[0] : found.find(bears)
  return { weights, passages: found.filter(({ documentId }) => documentId === best?.documentId) }
}

async function bestStatements(
  sources: Sources,
  question: Question,
  weights: Map<string, number>,
  passages: Candidate[],
  purpose: keyof typeof MARGIN,
): Promise<Citation[]> {
  const read = await readable(sources, passages.slice(0, PASSAGES_READ))
  const ranked = (await scoreStatements(sources, question.text, weights, read))
    .map(({ passage, text, score }) => {
      const quote = text.replace(CLAUSE_NUMBER, '')
      return { citation: cite(passage, quote), score: score + HAS_FIGURE * Number(figuresIn(quote).length > 0) }
    })
    .sort((a, b) => b.score - a.score)
  const close = ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) - MARGIN[purpose])
  return within(
    WORDS[purpose],
    close.map(({ citation }) => citation),
  )
}

async function particularsOf(
  sources: Sources,
  opening: Omit<FoundPassage, 'score'>[],
  weights: Map<string, number>,
): Promise<Citation[]> {
  const statements = (await readable(sources, opening.slice(0, 4)))
    .flatMap((passage) => statementsOf(passage.text).map(({ text }) => cite(passage, text.replace(CLAUSE_NUMBER, ''))))
    .slice(0, OPENING)
  const worth = ({ quote }: Citation): number =>
    2 * Number(REFERENCE.test(quote)) +
    2 * Number(namesIn(quote).some((name) => name.includes(' '))) * (1 + coverageOf(weights, quote))
  const chosen = within(
    WORDS.particulars,
    statements.filter((statement) => worth(statement) > 0).sort((a, b) => worth(b) - worth(a)),
  )
  return statements.filter((statement) => chosen.includes(statement))
}

async function readable<Passage extends { text: string }>(sources: Sources, passages: Passage[]): Promise<Passage[]> {
  const quotes = passages.map((passage) => ({ passage, quote: passage.text }))
  return (await withoutOrders(sources, quotes)).map(({ passage, quote }) => ({ ...passage, text: quote }))
}

/** The first, and each of the rest that still fits. */
function within(room: number, quotes: Citation[]): Citation[] {
  const kept: Citation[] = []
  for (const next of quotes) if (kept.length === 0 || lengthOf([...kept, next]) <= room) kept.push(next)
  return kept
}
