import { lacksName } from '#language/names.ts'
import { logistic, type Signals } from '#shared/logistic.ts'
import { asRead, type Candidate, RERANKED } from './find-passages.ts'
import fitted from './fitted.json' with { type: 'json' }
import { coverageOf, type Statement } from './statements.ts'
import type { Evidence, Question } from './types.ts'

/** In logits. Any greater lead says no more. */
const GREATEST_LEAD = 8
/** How a passage on another subject scores. It stands in for the rivals that a small library lacks. */
const UNRELATED = { relevance: -10, cosine: 0.15 }
/** The fit has seen no others, and must not be stretched to them. */
const LIBRARY_PASSAGES = { least: 200, most: 1000 }
const ENOUGH_RIVALS = 40
const BESIDE_THE_POINT = { relevance: -8, unmatched: 0.4 }
const MOST_TERMS = 8

/** What can be measured of the best evidence. A signal whose model is missing is left out. */
export function signalsOf(
  question: Question,
  weights: ReadonlyMap<string, number>,
  passages: Candidate[],
  [best, second]: [Statement, ...Statement[]],
): Signals {
  const { passage } = best
  const whole = `${passage.documentName}\n${asRead(passage)}`
  const next = passages.find((other) => other !== passage)
  const general = Math.min(0.99, Math.max(0.01, question.general ?? 0))
  const passageCount = question.documents.reduce((sum, document) => sum + document.passageCount, 0)
  // Among a few passages the one on the right subject leads by far, whether or not it answers.
  const rivalry = Math.min(1, passageCount / ENOUGH_RIVALS)
  const aboveRivals = (key: keyof typeof UNRELATED): number => {
    const rivals = Array.from({ length: RERANKED }, (_, at) => passages[at]?.[key] ?? UNRELATED[key])
    return (passage[key] ?? 0) - rivals.reduce((sum, value) => sum + value) / RERANKED
  }
  const byMeaning = {
    cosine: passage.cosine ?? best.cosine ?? UNRELATED.cosine,
    cosineLead: passage.cosine === undefined ? 0 : rivalry * aboveRivals('cosine'),
  }
  return {
    terms: Math.log(1 + Math.min(weights.size, MOST_TERMS)),
    coverage: coverageOf(weights, whole),
    statementCoverage: best.coverage,
    lead: next ? Math.min(GREATEST_LEAD, passage.standing - next.standing) : GREATEST_LEAD / 2,
    statementLead: second ? Math.min(GREATEST_LEAD, best.score - second.score) : GREATEST_LEAD / 2,
    lacksName: Number(lacksName(question.text, whole)),
    nameNowhere: Number(lacksName(question.text, [whole, ...passages.map((other) => asRead(other))].join('\n'))),
    namesFile: Number(passage.about !== ''),
    // On a library's own subject the passages come from one file. Those that are near by chance are scattered.
    oneFile: passages.filter(({ documentId }) => documentId === passage.documentId).length / passages.length,
    general: Math.log(general / (1 - general)),
    librarySize: Math.log(Math.max(LIBRARY_PASSAGES.least, Math.min(passageCount, LIBRARY_PASSAGES.most))),
    ...(best.cosine !== undefined && { ...byMeaning, statementCosine: best.cosine }),
    ...(best.relevance !== undefined && {
      ...byMeaning,
      relevance: best.relevance,
      relevanceLead: aboveRivals('relevance'),
    }),
  }
}

/** Signs that the passage is about something else, however near it is. */
export function isAboutAnother({ nameNowhere, relevance = 0, unmatched = 0 }: Signals): boolean {
  return nameNowhere === 1 || (relevance < BESIDE_THE_POINT.relevance && unmatched > BESIDE_THE_POINT.unmatched)
}

/** Which models gave the signals. Each has a fit of its own. */
export function judgesOf(signals: Signals): keyof typeof fitted {
  return 'relevance' in signals ? 'reranked' : 'cosine' in signals ? 'meaning' : 'words'
}

/** The weights are fitted by `npm run fit`. */
export function confidenceFrom(signals: Signals): Pick<Evidence, 'confidence' | 'onTopic'> {
  // With no model to judge meaning, a passage that shares no word is there by chance.
  if (judgesOf(signals) === 'words' && signals.coverage === 0) return { confidence: 0, onTopic: 0 }
  const { answers, onTopic } = fitted[judgesOf(signals)]
  return { confidence: logistic(answers, signals), onTopic: logistic(onTopic, signals) }
}
