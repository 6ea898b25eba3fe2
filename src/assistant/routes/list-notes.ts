import { findPeriod } from '#language/find-period.ts'
import { describeDay, describePeriod, overlaps, within } from '#language/periods.ts'
import { isOnAgenda } from '#memory/agenda/items.ts'
import type { Term } from '#memory/reading/terms.ts'
import { isRecallable, recalledText } from '#memory/recall/message-index.ts'
import { fullText, isCurrent, searchText, toUsed } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import type { Period } from '#shared/period.ts'
import { reaches } from '#shared/scope.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Turn } from '../turn-context.ts'
import { bulleted, dated, fromMemory, paragraphs, quoted } from '../writing/remembered.ts'
import { subjectOf, wantsOf } from './memory/wants.ts'
import { notFound } from './not-found.ts'
import { type Offer, type Route, SURE } from './offer.ts'

const LONGEST_LIST = 50
const MOST_CHATS = 12
const MAY_BE_DECIDED = 0.06
const SAME_SUBJECT = 0.4

/** Questions whose answer is a whole list, where a search would find only the nearest few. */
export const listNotes: Route = async (turn, part) => {
  const shareOf = (kind: 'ask-about-me' | 'ask-past'): number => part.chances[kind] / chanceOf(part, 'ask')
  if (shareOf('ask-about-me') > 1 / 2) return aboutMe(turn, part, shareOf('ask-about-me'))
  const wants = await wantsOf(turn, part)
  const list = wants.decisions > wants.happenings ? 'decisions' : 'happenings'
  const probability = (wants[list] + shareOf('ask-past')) / 2
  if (wants[list] < 0.4 || probability < 0.4) return undefined
  const period = findPeriod(part.text, turn.message.at, 'past')
  const subject = await subjectOf(turn, part, 'decisions', 'happenings')
  const { known } = turn.recollection
  const inPeriod = known.filter((note) => !period || isIn(note, period))
  const notes = await onSubject(turn, list === 'decisions' ? await decisionsAmong(turn, inPeriod) : inPeriod, subject)
  const when = period ? ` (${describePeriod(period)})` : ''
  if (notes.length > 0)
    return listOf(turn, list === 'decisions' ? `Decided${when}:` : `You told me${when}:`, notes, probability)
  if (subject.length > 0) return undefined
  const openings = list === 'happenings' && period ? await openingsWithin(turn, period) : []
  if (openings.length === 0)
    return notFound('No note fits.', `I have no ${list === 'decisions' ? list : 'notes'}${when}.`)
  return offerOf(paragraphs(`Your chats${when} began:`, bulleted(openings.map(dated))), openings, probability)
}

/** With those that overturn one, and what "we" did that may have been one. */
async function decisionsAmong({ workspace, recollection, signal }: Turn, notes: MemoryRow[]): Promise<MemoryRow[]> {
  const overturning = new Set(recollection.known.map(({ label, ended }) => label === 'decision' && ended?.by))
  const joint = notes.filter(({ text }) => /\bwe\b/i.test(text)).slice(-LONGEST_LIST)
  const gists = await (await workspace.memory.reader(signal)).gists(joint.map(({ text }) => text))
  const possible = joint.filter((_, at) => (gists[at]?.sorts.decision ?? 0) >= MAY_BE_DECIDED)
  return notes.filter((note) => note.label === 'decision' || overturning.has(note.id) || possible.includes(note))
}

async function aboutMe(turn: Turn, part: Part, probability: number): Promise<Offer | undefined> {
  const current = turn.recollection.known.filter((note) => isCurrent(note) && !note.passing)
  const { people } = await (await turn.workspace.memory.reader(turn.signal)).gist(part.text)
  if (people.length > 0) {
    const theirs = await onSubject(turn, current, people)
    return theirs.length > 0 ? listOf(turn, 'You have told me:', theirs, probability) : undefined
  }
  const lasting = current.filter((note) => !isOnAgenda(note) || note.schedule?.repeat)
  if (lasting.length > 0) return listOf(turn, 'You have told me:', lasting, probability)
  return offerOf('Nothing yet. Tell me about yourself or your work, and I will remember it.', [], probability)
}

async function onSubject({ workspace, signal }: Turn, notes: MemoryRow[], subject: Term[]): Promise<MemoryRow[]> {
  if (subject.length === 0) return notes
  const near = await workspace.memory.nearest(subject.map(({ word }) => word).join(' '), notes, LONGEST_LIST, signal)
  const reader = await workspace.memory.reader(signal)
  const fitting = new Set<MemoryRow>()
  for (const { memory, cosine } of near) {
    const likeness = await reader.likeness(subject, (await reader.gist(searchText(memory))).terms)
    if (Math.max(cosine, ...likeness) >= SAME_SUBJECT) fitting.add(memory)
  }
  return notes.filter((note) => fitting.has(note))
}

/** In "We chose to launch in June" the date is the launch's, and in "Yesterday we chose it" the choice's. */
function isIn({ at, period: own }: MemoryRow, period: Period): boolean {
  return own && own.end <= at ? overlaps(own, period) : within(at, period)
}

function listOf({ recollection: { known } }: Turn, heading: string, notes: MemoryRow[], probability: number): Offer {
  const shown = notes.slice(-LONGEST_LIST)
  const lines = shown.map((note) => dated(toUsed(note)) + whatBecameOf(note, known))
  const more =
    notes.length > shown.length &&
    `These are the latest ${shown.length} of ${notes.length}. [Memory](#/memory) has them all.`
  return offerOf(paragraphs(heading, bulleted(lines), more), shown.map(toUsed), probability)
}

function whatBecameOf({ ended, label }: MemoryRow, known: MemoryRow[]): string {
  if (!ended) return ''
  if (label === 'to-do') return `. **Off your list** since ${describeDay(ended.at)}`
  const successor = known.find(({ id }) => id === ended.by)
  return `. **No longer so** since ${describeDay(ended.at)}${successor ? `: ${quoted(fullText(successor))}` : ''}`
}

function offerOf(text: string, memories: UsedMemory[], probability: number): Offer {
  return {
    route: 'memory',
    reason: 'The message asks for a list of what you have told me.',
    // A list holds whatever single note would have been the answer.
    probability: (1 + probability) / 2,
    source: 'your notes',
    write: () => fromMemory(text, memories, (1 + probability) / 2 >= SURE),
  }
}

async function openingsWithin(
  { workspace: { db }, recollection, message }: Turn,
  period: Period,
): Promise<UsedMemory[]> {
  const chats = new Set(
    (await db.chats.toArray()).filter((chat) => reaches(recollection.scope, chat)).map(({ id }) => id),
  )
  const said = await db.messages.where('at').between(period.start, period.end).toArray()
  return said
    .filter((row) => row.role === 'user' && row.id !== message.id && isRecallable(row) && chats.delete(row.chatId))
    .slice(-MOST_CHATS)
    .map((row) => ({ id: row.id, text: recalledText(row).slice(0, 200), at: row.at, chatId: row.chatId }))
}
