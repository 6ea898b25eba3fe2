import { cite } from '#documents/passage-text.ts'
import { givesOtherFigures } from '#language/contradiction.ts'
import { describeDay } from '#language/periods.ts'
import { speaksOfSelf } from '#language/tag.ts'
import { combinedStyle } from '#memory/capture/style.ts'
import { isCurrent, toUsed } from '#memory/rows.ts'
import type { Answer, Citation } from '#shared/answer.ts'
import { isSheet } from '#shared/is-sheet.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { AnswerSettings } from '../answer-settings.ts'
import { dateOf } from '../evidence/document-date.ts'
import { findEvidence } from '../evidence/find-evidence.ts'
import { holds } from '../evidence/find-passages.ts'
import type { Evidence, Question, Sources } from '../evidence/types.ts'
import type { Turn } from '../turn-context.ts'
import { hedged, quotedText } from '../writing/cited-text.ts'
import { wordAnswer } from '../writing/wording.ts'
import { filesWith } from './files-meant.ts'
import { notFound } from './not-found.ts'
import { type Offer, type Route, SURE, WORTH_SHOWING } from './offer.ts'

/** The setting multiplies the odds that a passage answers. */
const ODDS: Record<AnswerSettings['strictness'], number> = { lenient: 2, balanced: 1, strict: 1 / 2 }
/** A passage this unlikely to answer is listed as the nearest, and not quoted. */
const LEAST_QUOTED = { usual: 0.14, aboutAnother: 0.6 }
/** Too much is a smaller fault than half of a recipe. */
const WANTS_STEPS = 0.45
/** How likely a question must be on the library’s subjects for its nearest passages to be listed, and quoted. */
const ON_TOPIC = { listed: 0.2, quoted: 0.4 }
/** Below this chance of being general knowledge, a question is taken for one about the user's own affairs. */
const PERSONAL = { usual: 0.15, ofSelf: 0.5 }
/** A few rows of a sheet are a poor rival to a figure from all of them. */
const OF_ROWS = 1 / 2
const NEAREST = 3
const NOT_FOUND = 'I couldn’t find this in your documents.'

export function sourcesOf({ workspace: { library }, models, signal, trace }: Turn): Sources {
  return { library, models, signal, trace }
}

/** Answers a question with the passage that a person would point at. */
export const lookUp: Route = async (turn, part) => {
  const documentsOnly = turn.chat.documentMode === 'documents' || turn.options.documentId !== undefined
  if (turn.documents.length === 0) return documentsOnly ? notFound('This chat has no documents.', NOT_FOUND) : undefined
  turn.show({ activity: 'Searching your documents' })
  const question = questionOf(turn, part)
  const evidence = await findEvidence(sourcesOf(turn), question)
  const odds = evidence.confidence * ODDS[turn.settings.strictness]
  const probability = odds / (odds + 1 - evidence.confidence)
  const nearest = evidence.passages
    .filter((passage) => !evidence.quotes.some((quote) => holds(passage, quote)))
    .map((passage) => cite(passage))

  const onTopic = documentsOnly || question.shown || probability >= SURE ? 1 : evidence.onTopic
  const leastQuoted = LEAST_QUOTED[evidence.aboutAnother ? 'aboutAnother' : 'usual']
  if (onTopic < ON_TOPIC.quoted || probability < leastQuoted || evidence.quotes.length === 0)
    return nothingToQuote(question, evidence, onTopic)
  const sure = probability >= SURE
  const quotesRows = filesWith(turn, [evidence.quotes[0]?.documentId ?? '']).some(isSheet)
  const fit = probability * (quotesRows ? OF_ROWS : 1)
  return {
    route: 'documents',
    reason: sure ? 'A passage in your documents answers it.' : 'A passage comes close, but may not answer it.',
    probability: Math.max(fit, WORTH_SHOWING + fit / 10),
    source: evidence.quotes[0]?.documentName,
    write: async () => {
      const quoted = await quotedAnswer(turn, evidence, sure, nearest.slice(0, NEAREST))
      const { form = 'open' } = part
      return question.size === 'steps' ? quoted : wordAnswer({ turn, evidence, question: question.text, form, quoted })
    },
  }
}

function nothingToQuote(
  { text, shown, general = 0 }: Question,
  { passages }: Evidence,
  onTopic: number,
): Offer | undefined {
  if (shown) return notFound('Every passage that bears on it has been shown.', 'I found nothing more on that.')
  const closest = passages.slice(0, NEAREST).map((passage) => cite(passage))
  // A model would make up an answer to a question about the user's own affairs.
  const isForFiles = onTopic >= ON_TOPIC.listed || general < PERSONAL[speaksOfSelf(text) ? 'ofSelf' : 'usual']
  return isForFiles ? notFound('No passage seems to answer it.', NOT_FOUND, closest) : undefined
}

function questionOf({ documents, history, recollection, settings }: Turn, part: Part): Question {
  const { text, kind, mentions, follows, chances } = part
  const answers = history.flatMap(({ answer }) => answer ?? [])
  const lastCited = answers.at(-1)?.basis === 'documents' ? answers.at(-1)?.citations[0] : undefined
  return {
    text,
    documents,
    mentions,
    previous: follows === undefined ? undefined : lastCited,
    shown: kind === 'ask-more' && lastCited ? answers.flatMap(({ citations }) => citations) : undefined,
    notes: recollection.known.filter(isCurrent).map(toUsed),
    size:
      chances['ask-steps'] >= WANTS_STEPS
        ? 'steps'
        : combinedStyle(recollection.instructions.map((one) => one.text)).length,
    general: chances['ask-world'] + chanceOf(part, 'write', 'chat'),
    mostPassages: settings.passages,
  }
}

async function quotedAnswer(turn: Turn, evidence: Evidence, sure: boolean, nearest: Citation[]): Promise<Answer> {
  const { quotes, facts, disagree } = evidence
  const stated = quotes[0]?.answering ?? ''
  const outdated = turn.recollection.near
    .map(({ memory }) => toUsed(memory))
    .filter(({ text }) => givesOtherFigures(text, stated))
  const notices = [
    ...outdated.map(
      ({ text }) => `You told me “${text}”, but the document says otherwise. The answer follows the document.`,
    ),
    ...(disagree ? [`Your documents disagree about this, so both are shown: ${datedFiles(turn, quotes)}.`] : []),
  ]
  const answer: Answer = {
    ...quotedText(quotes),
    basis: 'documents',
    sure,
    memories: [...facts, ...outdated.filter(({ id }) => !facts.some((fact) => fact.id === id))],
    ...(nearest.length > 0 && { nearest }),
    ...(notices.length > 0 && { notices }),
  }
  return sure ? answer : hedged(answer)
}

function datedFiles(turn: Turn, quotes: Citation[]): string {
  const files = filesWith(
    turn,
    quotes.map(({ documentId }) => documentId),
  )
  return files
    .map((file) => {
      const dated = dateOf(file)
      return `“${file.name}” (${dated === undefined ? `added ${describeDay(file.addedAt)}` : `dated ${describeDay(dated)}`})`
    })
    .join(' and ')
}
