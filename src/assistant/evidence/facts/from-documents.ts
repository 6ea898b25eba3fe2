import { cite } from '#documents/passage-text.ts'
import type { FoundPassage } from '#documents/types.ts'
import { namesIn, nameTermsIn } from '#language/names.ts'
import { figuresIn } from '#language/numbers.ts'
import { hasTag, tag } from '#language/tag.ts'
import { contentTerms } from '#language/terms.ts'
import { words } from '#language/words.ts'
import type { Citation } from '#shared/answer.ts'
import { asRead, type Candidate, findPassages } from '../find-passages.ts'
import { withoutOrders } from '../orders/without-orders.ts'
import { coverageOf, scoreStatements, statementsOf } from '../statements.ts'
import type { Question, Sources } from '../types.ts'
import { type Fact, factOf, needed } from './fact.ts'
import { hasReference } from './references.ts'

/** A model on a processor reads about twenty words a second, and works in whatever it is given, to the point or not. */
const ROOM = {
  matter: { words: 80, statements: 4, margin: 6.5 },
  addition: { words: 40, statements: 2, margin: 2.5 },
  particulars: { words: 50, statements: 3 },
}
/** A birthday message is near some passage too. A draft rests on one only if it is this near, or has a name in the request. */
const LEAST_COSINE = 0.3
const PASSAGES_READ = 6
/** In logits: a letter needs the sentences with a sum, a date or a period more than a question does. */
const HAS = { figure: 2, sum: 2 }
/** Parties, addresses and references stand in a document's first passages, or over its signature. */
const ENDS = { opening: 3, closing: 1 }
const CLAUSE_NUMBER = /^\(?\d+(?:\.\d+)*[.)] (?=\p{Lu})|^\d+(?:\.\d+)+ /u
/** A name on a line of its own. */
const SIGNATURE = /^\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}'’-]+){1,2}$/u
const TITLED = /\b(?:Mr|Mrs|Ms|Miss|Dr)\.? \p{Lu}/u
/** "Yours sincerely," and the time at which a mail was sent. */
const FURNITURE = /^(?:\S+ ){0,3}\S+,$|^Date: .*\d:\d\d/
/** Of the statements with a figure, the draft is told to keep the figures of this many. */
const MOST_NEEDED = 2

type Weights = Map<string, number>

const lengthOf = (quotes: Citation[]): number => quotes.reduce((sum, { quote }) => sum + words(quote).length, 0)

/** What a letter on a subject needs from the one document that is most about it: its particulars, then the matter. */
export async function factsForLetter(sources: Sources, question: Question, isNamed: boolean): Promise<Fact[]> {
  const { passages, weights } = await passagesOn(sources, question, isNamed)
  const [best] = passages
  if (!best) return []
  const ranked = await rankedStatements(sources, question, weights, passages, ROOM.matter.margin)
  const all = await sources.library.passages(best.documentId)
  const ends = all
    .filter((_, at) => at < ENDS.opening || at >= all.length - ENDS.closing)
    .map((passage) => ({ ...passage, documentName: best.documentName }))
  const particulars = await particularsOf(sources, ends, weights)
  const matter = within(
    ROOM.matter,
    ranked.filter(({ quote }) => !particulars.some((other) => other.quote.includes(quote))),
  )
  const keys = matter.filter(({ quote }) => figuresIn(quote).length > 0).slice(0, MOST_NEEDED)
  return [...particulars, ...matter].map((quote) => (keys.includes(quote) ? needed(factOf(quote)) : factOf(quote)))
}

/** The sentence or two that "add the deposit" asks for. */
export async function factsToAdd(sources: Sources, question: Question): Promise<Fact[]> {
  const { passages, weights } = await passagesOn(sources, question, false)
  const ranked = await rankedStatements(sources, question, weights, passages, ROOM.addition.margin)
  return within(ROOM.addition, ranked).map(factOf)
}

async function passagesOn(
  sources: Sources,
  question: Question,
  isNamed: boolean,
): Promise<{ passages: Candidate[]; weights: Weights }> {
  const [found, weights] = [await findPassages(sources, question), await sources.library.termWeights(question.text)]
  const asked = contentTerms(question.text)
  const bears = (passage: Candidate): boolean =>
    (passage.cosine ?? coverageOf(weights, asRead(passage))) >= LEAST_COSINE ||
    nameTermsIn(passage.text).some((name) => asked.includes(name))
  const best = isNamed ? found[0] : found.find(bears)
  return { weights, passages: found.filter(({ documentId }) => documentId === best?.documentId) }
}

/** Those within `margin` logits of the best, which comes first. */
async function rankedStatements(
  sources: Sources,
  question: Question,
  weights: Weights,
  passages: Candidate[],
  margin: number,
): Promise<Citation[]> {
  const read = await readable(sources, passages.slice(0, PASSAGES_READ))
  const ranked = (await scoreStatements(sources, question.text, weights, read))
    .filter(({ text }) => !FURNITURE.test(text))
    .map(({ passage, text, score }) => {
      const quote = text.replace(CLAUSE_NUMBER, '')
      const figures = figuresIn(quote)
      const bonus = HAS.figure * Number(figures.length > 0) + HAS.sum * Number(figures.some(({ currency }) => currency))
      return { citation: cite(passage, quote), score: score + bonus }
    })
    .sort((a, b) => b.score - a.score)
  return ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) - margin).map(({ citation }) => citation)
}

/** The statements with a reference or a party's name. */
async function particularsOf(
  sources: Sources,
  ends: Omit<FoundPassage, 'score'>[],
  weights: Weights,
): Promise<Citation[]> {
  const statements = (await readable(sources, ends))
    .flatMap((passage) => statementsOf(passage.text).map(({ text }) => cite(passage, text.replace(CLAUSE_NUMBER, ''))))
    .filter(({ quote }) => !FURNITURE.test(quote))
    .filter(({ quote }, at, all) => !all.slice(0, at).some((earlier) => earlier.quote.includes(quote)))
  const worth = ({ quote }: Citation): number => {
    const hasFullName = SIGNATURE.test(quote) || namesIn(quote).some((name) => name.includes(' '))
    const hasPerson = TITLED.test(quote) || tag(quote).some((word) => hasTag(word, 'LastName'))
    return (
      2 * Number(hasReference(quote)) + (Number(hasFullName) + Number(hasPerson)) * (1 + coverageOf(weights, quote))
    )
  }
  const chosen = within(
    ROOM.particulars,
    statements.filter((statement) => worth(statement) > 0).sort((a, b) => worth(b) - worth(a)),
  )
  return statements.filter((statement) => chosen.includes(statement))
}

async function readable<Passage extends { text: string }>(sources: Sources, passages: Passage[]): Promise<Passage[]> {
  const quotes = passages.map((passage) => ({ passage, quote: passage.text }))
  return (await withoutOrders(sources, quotes)).map(({ passage, quote }) => ({ ...passage, text: quote }))
}

/** The first, and each of the rest that still fits. */
function within(room: { words: number; statements: number }, quotes: Citation[]): Citation[] {
  const kept: Citation[] = []
  for (const next of quotes) if (kept.length === 0 || lengthOf([...kept, next]) <= room.words) kept.push(next)
  return kept.slice(0, room.statements)
}
