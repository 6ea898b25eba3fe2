import { cite } from '#documents/passage-text.ts'
import { nameTermsIn } from '#language/names.ts'
import { contentTerms } from '#language/terms.ts'
import { words } from '#language/words.ts'
import type { Citation } from '#shared/answer.ts'
import { logistic, type Signals } from '#shared/logistic.ts'
import { asRead, type Candidate, findPassages } from '../find-passages.ts'
import { withoutOrders } from '../orders/without-orders.ts'
import { coverageOf, scoreStatements } from '../statements.ts'
import type { Question, Sources } from '../types.ts'
import { addresseeAmong } from './addressee.ts'
import { type Fact, factOf, needed, type Passage } from './fact.ts'
import { holderOf } from './holder.ts'
import { measureStatements, type Wanted } from './measure-statements.ts'

/** A model on a processor reads about forty words a second, and works in whatever it is given, to the point or not. */
const ROOM = { letter: { words: 130, statements: 6 }, addition: { words: 40, statements: 2 } }
/**
 * A logistic fit to whether a statement held a needed date, sum or reference, on the tuned requests for drafts.
 * `inOtherFile` and `isRow` are set by judgement, since those requests seldom need a second file and have no sheet.
 */
const WEIGHTS: Signals = {
  cosine: 2.6,
  nearness: 1.1,
  shareOfBestCoverage: 1.7,
  inBestPassage: 1.3,
  inOtherFile: -1,
  opens: 0.9,
  isLabelled: 0.4,
  isRow: -4.7,
  hasFigure: 1.6,
  hasSum: 0.3,
  hasDate: 0.7,
  hasReference: 1.3,
  hasFirstReference: 2.4,
  namesPerson: -0.9,
  constant: -6.8,
}
/** For a statement to be shown to the model, for the model to be told to keep its figures, and for code to see to it. */
const LEAST_CHANCE = { shown: 0.05, needed: 0.12, key: 0.18 }
/** A birthday message is near some passage too. A draft rests on one only if it is this near, or has a name in the request. */
const LEAST_COSINE = 0.25
/** In logits: how far below the best a second statement to add may score. */
const ADDITION_MARGIN = 2.5
const PASSAGES_READ = 6
/** Parties, addresses and references stand in a document's first passages, or over its signature. */
const ENDS = { opening: 2, closing: 1 }

export interface Request extends Omit<Question, 'notes'>, Wanted {
  /** It names its document. */
  isNamed?: boolean
}

interface Weighed {
  citation: Citation
  /** That the draft needs something in it. */
  chance: number
}

/**
 * What a letter needs from the documents: who signs it, whom it is for, and the statements that it is likeliest to draw on.
 * `sender` is what the user has told of who signs.
 */
export async function factsForLetter(sources: Sources, request: Request, sender: string[]): Promise<Fact[]> {
  const found = await passagesOn(sources, request)
  const [best] = found
  if (!best) return []
  const all = (await sources.library.passages(best.documentId)).map((one) => ({
    ...one,
    documentName: best.documentName,
  }))
  const opening = all.slice(0, ENDS.opening)
  const passages = [best, ...opening, ...found, ...all.slice(-ENDS.closing)].filter(
    (passage, at, every) =>
      every.findIndex((other) => other.documentId === passage.documentId && other.index === passage.index) === at,
  )
  const holder = await holderOf(await readable(sources, opening), request.text)
  const statements = (await measureStatements(sources, request, await readable(sources, passages))).filter(
    ({ citation }) => citation.quote !== holder?.citation?.quote,
  )
  const addressee = addresseeAmong(statements, holder ? [...sender, holder.text] : sender)
  const weighed = statements.map(({ citation, signals }) => ({ citation, chance: logistic(WEIGHTS, signals) }))
  const ranked = weighed.toSorted((a, b) => b.chance - a.chance)
  const kept = within(
    ROOM.letter,
    ranked.filter(({ chance }, at) => at === 0 || chance >= LEAST_CHANCE.shown),
  )
  const facts = weighed.flatMap((statement) => {
    const namesAddressee = statement.citation === addressee?.citation
    return namesAddressee || kept.includes(statement) ? { ...asFact(statement), ...(namesAddressee && addressee) } : []
  })
  return holder ? [holder, ...facts] : facts
}

function asFact({ citation, chance }: Weighed): Fact {
  const fact = { ...factOf(citation), ...(chance >= LEAST_CHANCE.key && { keyChance: chance }) }
  return chance >= LEAST_CHANCE.needed ? needed(fact) : fact
}

/** The sentence or two that "add the deposit" asks for. The letter has its parties and references already. */
export async function factsToAdd(sources: Sources, request: Request): Promise<Fact[]> {
  const found = await readable(sources, await passagesOn(sources, request))
  const weights = await sources.library.termWeights(request.text)
  const [best, ...others] = await scoreStatements(sources, request.text, weights, found)
  const close = best ? [best, ...others.filter(({ score }) => score >= best.score - ADDITION_MARGIN)] : []
  return within(
    ROOM.addition,
    close.map(({ passage, text }) => ({ citation: cite(passage, text) })),
  ).map(({ citation }) => factOf(citation))
}

/** The best first. */
async function passagesOn(sources: Sources, { notes, ...request }: Request): Promise<Candidate[]> {
  // "The charge that isn't mine" is named only in a note.
  const found = await findPassages(sources, { ...request, text: [request.text, ...notes.slice(0, 1)].join(' ') })
  const weights = await sources.library.termWeights(request.text)
  const asked = contentTerms([request.text, ...notes].join(' '))
  const bears = (passage: Candidate): boolean =>
    (passage.cosine ?? coverageOf(weights, asRead(passage))) >= LEAST_COSINE ||
    nameTermsIn(passage.text).some((name) => asked.includes(name))
  const best = request.isNamed ? found[0] : found.find(bears)
  return found.filter((passage) => passage.documentId === best?.documentId || bears(passage)).slice(0, PASSAGES_READ)
}

async function readable<Read extends Passage>(sources: Sources, passages: Read[]): Promise<Read[]> {
  const quotes = passages.map((passage) => ({ passage, quote: passage.text }))
  return (await withoutOrders(sources, quotes)).map(({ passage, quote }) => ({ ...passage, text: quote }))
}

/** The first, and each of the rest that is new and still fits. */
function within<Cited extends Pick<Weighed, 'citation'>>(room: typeof ROOM.letter, ranked: Cited[]): Cited[] {
  const kept: Cited[] = []
  for (const next of ranked) {
    const isNew = !kept.some(({ citation }) => citation.quote.includes(next.citation.quote))
    const length = [...kept, next].reduce((sum, { citation }) => sum + words(citation.quote).length, 0)
    if (kept.length === 0 || (isNew && length <= room.words)) kept.push(next)
  }
  return kept.slice(0, room.statements)
}
