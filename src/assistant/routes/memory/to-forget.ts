import { contentTerms } from '#language/terms.ts'
import { has, type Term, termsOf } from '#memory/reading/terms.ts'
import { recalledText } from '#memory/recall/message-index.ts'
import { latestOf, sayings, searchText, toUsed } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import { FORGOTTEN } from '#shared/answer.ts'
import { groupBy } from '#shared/group-by.ts'
import { reaches } from '#shared/scope.ts'
import { chanceOf } from '#shared/understanding.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { Turn } from '../../turn-context.ts'
import { classify } from '../../understand/classify.ts'

/** The notes and messages that a request to forget may mean. */
export interface ToForget {
  found: UsedMemory[]
  /** They are one matter, and plainly the one that is named. */
  isClear: boolean
}

/** A word that by itself makes a message this likely to be a request to forget is not what is to be forgotten. */
const FRAMING = 0.25
const CHANCES = { plain: 0.8, possible: 0.1 }
const MOST_MESSAGES = 20

/** Also those that wait for approval, which a turn does not otherwise see. */
function notesInSight({ workspace, recollection }: Turn): Promise<MemoryRow[]> {
  return workspace.memory.all(recollection.scope)
}

/** What the user's last message in this chat told. */
export async function lastTold(turn: Turn): Promise<ToForget> {
  const last = turn.history.findLast(({ role }) => role === 'user')
  if (!last || last.text === FORGOTTEN || turn.chat.private) return { found: [], isClear: false }
  const notes = (await notesInSight(turn)).filter(({ messageId }) => messageId === last.id)
  const { id, at, chatId } = last
  const text = recalledText(last).slice(0, 200)
  return notes.length > 0
    ? { found: notes.map(toUsed), isClear: true }
    : { found: [{ id, text, at, chatId }], isClear: false }
}

export async function namedIn(turn: Turn, request: string): Promise<ToForget> {
  const { workspace, signal } = turn
  const reader = await workspace.memory.reader(signal)
  const terms = await termsOf(request)
  const alone = await classify(
    terms.map(({ word }) => word),
    reader.embedder,
    signal,
  )
  const subject = terms.filter((_, at) => !alone[at] || chanceOf(alone[at], 'forget') < FRAMING)
  if (subject.length === 0) return { ...(await lastTold(turn)), isClear: false }

  const known = await notesInSight(turn)
  const naming: MemoryRow[] = []
  for (const note of known) if (holdsAll(await termsOf(searchText(note)), subject)) naming.push(note)
  const messages = await messagesNaming(turn, subject, known)
  const heads = [...groupBy(naming, (note) => latestOf(note, known)).keys()]
  if (heads.length + messages.length > 0) {
    // What a note replaced goes with it, unless the request names only the old one.
    const withEarlier = known.filter((note) => naming.includes(note) || naming.includes(latestOf(note, known)))
    return { found: [...withEarlier.map(toUsed), ...messages], isClear: heads.length === 1 && messages.length === 0 }
  }
  const words = request.split(/\s+/)
  const framing = terms.filter((term) => !subject.includes(term)).map(({ word }) => word)
  const question = words.filter((word) => !framing.includes(word.toLowerCase())).join(' ')
  const threads = (await workspace.memory.findNotes(question, known, { signal })).filter(
    ({ chance }) => chance >= CHANCES.possible,
  )
  const isClear =
    threads.length === 1 &&
    threads.every(({ chance, notes }) => chance >= CHANCES.plain && notes.slice(1).every(({ ended }) => ended))
  return { found: threads.flatMap(({ notes }) => notes.map(toUsed)), isClear }
}

function holdsAll(terms: Term[], subject: Term[]): boolean {
  return subject.every((term) => has(terms, term))
}

/** Statements that made no note, such as a password or what was said during a pause. They are in no index. */
async function messagesNaming(turn: Turn, subject: Term[], known: MemoryRow[]): Promise<UsedMemory[]> {
  const {
    workspace: { db },
    recollection,
    message,
    signal,
  } = turn
  const chats = new Set(
    (await db.chats.toArray()).filter((chat) => reaches(recollection.scope, chat)).map(({ id }) => id),
  )
  const noted = new Set([message.id, ...known.flatMap(sayings).map(({ messageId }) => messageId)])
  const naming = await db.messages
    .filter(({ id, role, chatId, text }) => {
      if (role !== 'user' || noted.has(id) || !chats.has(chatId)) return false
      const present = new Set(contentTerms(text))
      return subject.every(({ stem }) => present.has(stem))
    })
    .limit(MOST_MESSAGES)
    .toArray()
  const readings = await classify(
    naming.map(({ text }) => text),
    (await turn.workspace.memory.reader(signal)).embedder,
    signal,
  )
  return naming
    .filter((_, at) => !['ask', 'agenda', 'forget'].includes(readings[at]?.act ?? ''))
    .map((row) => ({ id: row.id, text: recalledText(row).slice(0, 200), at: row.at, chatId: row.chatId }))
}
