import { describeDay } from '#language/periods.ts'
import { speaksOfSelf } from '#language/tag.ts'
import { isOnAgenda, nextItemOf } from '#memory/agenda/items.ts'
import type { Thread } from '#memory/recall/find-notes.ts'
import { isCurrent, toUsed } from '#memory/rows.ts'
import type { Answer } from '#shared/answer.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Turn } from '../turn-context.ts'
import { dated, dayOf, fromMemory, paragraphs, quoted, scheduled } from '../writing/remembered.ts'
import { missedNotes } from './memory/missed-notes.ts'
import { wantsOf } from './memory/wants.ts'
import { notFound } from './not-found.ts'
import { type Offer, type Route, SURE, WORTH_SHOWING } from './offer.ts'

/** Scores cannot tell "never told" from "told in other words", so even an unlikely note is shown, as the closest. */
const LEAST_SHOWN = { alone: 0.05, besideDocuments: 0.04 }
/** "Best way to reach Hana?" reads like a general question, until Hana turns up in a note. */
const IF_NAMED = 0.6
/** A document that is sure of its answer wins on a matter of fact, however well a note fits. On the user's own affairs it must be surer. */
const BESIDE_DOCUMENTS = { own: 0.95, other: 0.88 }
/** Another matter this likely, as a share of the best, is shown too. */
const RUNNER_UP = 0.4

const ADVICE = 0.3
const OPENINGS = {
  sure: 'You told me',
  maybe: 'This note may answer it',
  closest: 'I couldn’t find this. Your closest note',
}

/** Answers a question with the note that holds now, and the one that it replaced. */
export const recall: Route = async (turn, part) => {
  const threads = await threadsFor(turn, part)
  const [best] = threads
  const general = part.chances['ask-world'] / chanceOf(part, 'ask', 'agenda', 'tell')
  const personal = best?.sharesName ? Math.max(1 - general, IF_NAMED) : 1 - general
  // A note that fits well is itself a sign that the question is no general one.
  const weighed = (chance: number): number => (chance * personal) / (chance * personal + 1 - chance)
  const probability = weighed(threads.slice(0, 2).reduce((sum, { chance }) => sum + chance, 0))
  if (!best || probability < (turn.documents.length > 0 ? LEAST_SHOWN.besideDocuments : LEAST_SHOWN.alone))
    return neverTold(turn, part)
  const wants = await wantsOf(turn, part)
  const wantsList = chanceOf(part, 'agenda') * (wants.diary + wants['to-dos'])
  const isOwnAffair = /\b(?:i|my)\b/i.test(part.text)
  const wantsChat = Math.max(part.chances['ask-past'], wants.advice)
  const sure = best.covers && weighed(best.chance) >= SURE
  return {
    route: 'memory',
    reason: sure ? 'One of your notes answers it.' : 'One of your notes comes close, but may not answer it.',
    probability: Math.max(
      probability *
        (1 - wantsList) *
        (sure ? 1 : 1 - wantsChat / 2) *
        (sure && isOwnAffair ? BESIDE_DOCUMENTS.own : BESIDE_DOCUMENTS.other),
      mayWantAdvice(part) || isAboutAlcove(part) ? 0 : WORTH_SHOWING + probability / 10,
      best.sharesName ? general * IF_NAMED : 0,
    ),
    source: 'your notes',
    write: () =>
      (wants.earlier > 1 / 2 && earlierAnswer(best, sure)) ||
      currentAnswer(turn, threads, best, sure ? 'sure' : probability >= WORTH_SHOWING ? 'maybe' : 'closest'),
  }
}

/** What reads as a follow-up may stand alone after all. */
async function threadsFor(turn: Turn, { said, text, follows }: Part): Promise<Thread[]> {
  const { workspace, recollection, signal } = turn
  const unindexed = await missedNotes(turn, text)
  const find = (question: string): Promise<Thread[]> =>
    workspace.memory.findNotes(question, recollection.known, { unindexed, signal })
  const [filledIn, alone] = [await find(text), follows === undefined ? [] : await find(said)]
  return alone[0] && alone[0].chance > Math.max(1 / 2, filledIn[0]?.chance ?? 0) ? alone : filledIn
}

/** "What should I cook for my guests?" is for the model, which is given the notes that bear on it. */
function mayWantAdvice({ chances, text }: Part): boolean {
  return chances['ask-world'] + chances.write > ADVICE || /\b(?:should|could|recommend|suggest)/i.test(text)
}

/** The closest note is no answer to "where are you from". */
function isAboutAlcove({ text }: Part): boolean {
  return /\byour?\b/i.test(text) && !speaksOfSelf(text)
}

/** With documents to search, their "not found" shows the nearest passages, and is the better answer. */
function neverTold({ documents }: Turn, part: Part): Offer | undefined {
  const { text, kind, act } = part
  if (documents.length > 0 || kind !== 'ask' || act !== 'ask' || !speaksOfSelf(text) || mayWantAdvice(part))
    return undefined
  return notFound('None of your notes seems to answer it.', 'I couldn’t find this in what you have told me.')
}

function currentAnswer(turn: Turn, threads: Thread[], best: Thread, band: keyof typeof OPENINGS): Answer {
  const [leading, before] = best.notes
  const also = threads.find((other) => other !== best && other.chance >= best.chance * RUNNER_UP)?.notes[0]
  const sure = band === 'sure' && isCurrent(leading) && !leading.passing && !leading.unsettled
  // A moved appointment's old date would only mislead.
  const shownBefore = before && !leading.schedule?.title ? before : undefined
  const text = paragraphs(
    `${OPENINGS[band]}: ${dated(toUsed(leading))}`,
    leading.ended?.by !== undefined && leading.ended.by === shownBefore?.id ? undefined : standing(turn, leading),
    shownBefore &&
      `${shownBefore.at > leading.at ? 'Since then' : 'Before that'}, on ${dayOf(toUsed(shownBefore))}: ${quoted(toUsed(shownBefore).text)}`,
    also && `Also: ${dated(toUsed(also))}`,
    also && standing(turn, also),
  )
  return fromMemory(
    text,
    [leading, shownBefore, also].flatMap((note) => (note ? toUsed(note) : [])),
    sure,
  )
}

function standing({ recollection, message }: Turn, note: MemoryRow): string | undefined {
  if (note.ended) return `That ${note.label === 'to-do' ? 'was done' : 'ended'} on ${describeDay(note.ended.at)}.`
  return isOnAgenda(note) && note.period ? scheduled(nextItemOf(note, recollection.known, message.at)) : undefined
}

function earlierAnswer({ notes: [now, before] }: Thread, sure: boolean): Answer | undefined {
  if (!before || before.at > now.at || before.label === 'to-do') return undefined
  const text = paragraphs(`Earlier you told me: ${dated(toUsed(before))}`, `Since then: ${dated(toUsed(now))}`)
  return fromMemory(text, [before, now].map(toUsed), sure)
}
