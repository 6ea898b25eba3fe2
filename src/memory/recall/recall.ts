import { findPeriod } from '#language/find-period.ts'
import { overlaps, within } from '#language/periods.ts'
import { splitSentences } from '#language/sentences.ts'
import { firstWord } from '#language/tag.ts'
import { words } from '#language/words.ts'
import type { Models } from '#models/types.ts'
import { queryOf } from '#search/maintain.ts'
import type { Hit, TextIndex } from '#search/types.ts'
import type { UsedMemory } from '#shared/answer.ts'
import { groupBy } from '#shared/group-by.ts'
import type { Period } from '#shared/period.ts'
import { reaches, type Scope } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { MemoryIndex } from '../memory-index.ts'
import { isCurrent, sayings, toUsed } from '../rows.ts'
import { sees } from '../scope.ts'
import { isRecallable, recalledText } from './message-index.ts'
import { floorOf, withNeighbours } from './rank-messages.ts'

export interface Recalled extends UsedMemory {
  /** `assistant` marks the assistant's own earlier words. */
  source: 'memory' | 'user' | 'assistant'
  /** How near in meaning it is to the query itself. */
  cosine: number
}

export interface RecallQuery {
  text: string
  limit: number
  /** Now, for words such as "last week". */
  at: number
  scope: Scope
  /** Nothing older is recalled. */
  since: number
  signal?: AbortSignal
}

interface Parts {
  db: Database
  models: Models
  messages: TextIndex
  memories: MemoryIndex
}

interface Scored {
  recalled: Recalled
  score: number
}

const CANDIDATES = 200
const IN_PERIOD_BONUS = 0.5
/** A question tells nothing, though it is the best match for itself asked again. */
const QUESTION_SHARE = 0.5
/** The message after a question that matches is likely to be what is wanted. */
const ANSWER_SHARE = 0.3
/** A short message matches easily and tells little. */
const LENGTH_BONUS = 0.1
const MEMORY_BONUS = 0.2
const TOLD_WITHIN_MS = 7 * 24 * 3600 * 1000

/** Current memories and past messages, best first. A memory and the message that it came from make one result. */
export async function recall(parts: Parts, query: RecallQuery): Promise<Recalled[]> {
  const { text, limit, scope, since, at, signal } = query
  const known = (await parts.memories.all()).filter((memory) => sees(scope, memory))
  const near = await parts.memories.nearest(text, known.filter(isCurrent), limit, signal)
  const period = findPeriod(text, at, 'past')
  const bySource = groupBy(
    known.flatMap((memory) => sayings(memory).map((saying) => ({ memory, saying }))),
    ({ saying }) => saying.messageId,
  )
  const messages = (await scoredMessages(parts, query)).filter(({ message }) => message.at >= since)
  const results = new Map<string, Scored>()

  for (const { message, score, cosine } of messages) {
    const learned = bySource.get(message.id)?.map(({ memory }) => memory) ?? []
    const recalled = asRecalled(message, learned, cosine)
    const memoryScore = Math.max(0, ...near.filter(({ memory }) => learned.includes(memory)).map((hit) => hit.score))
    const total = weighed(score, message, learned, period) + MEMORY_BONUS * memoryScore
    if (recalled && !results.has(recalled.id)) results.set(recalled.id, { recalled, score: total })
  }
  const shown = new Set(messages.map(({ message }) => message.id))
  for (const { memory, cosine } of near) {
    const hasResult = results.has(memory.id) || (shown.has(memory.messageId ?? '') && memory.edits.length === 0)
    if (!hasResult)
      results.set(memory.id, { recalled: { ...toUsed(memory), source: 'memory', cosine }, score: 2 * cosine })
  }
  return [...results.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ recalled }) => recalled)
}

async function scoredMessages(
  { db, models, messages }: Parts,
  { text, scope, limit, signal }: RecallQuery,
): Promise<{ message: MessageRow; score: number; cosine: number }[]> {
  const owners = new Set((await db.chats.toArray()).filter((chat) => reaches(scope, chat)).map(({ id }) => id))
  const hits = await messages.search({
    ...(await queryOf(messages, models, text, signal)),
    limit: Math.max(limit, CANDIDATES),
    owners,
  })
  const hitAt = new Map(hits.map((hit): [string, Hit] => [`${hit.key} ${hit.owner}`, hit]))
  const ranked = withNeighbours(hits).slice(0, Math.max(limit * 2, CANDIDATES / 2))
  const rows = await db.transaction('r', db.messages, () =>
    Promise.all(ranked.map(({ chatId, position }) => db.messages.get({ chatId, position }))),
  )
  const asking = new Set(rows.filter((row) => row?.text.endsWith('?')).map((row) => `${row?.position} ${row?.chatId}`))
  return ranked.flatMap(({ score: own, chatId, position }, at) => {
    const message = rows[at]
    const before = `${position - 1} ${chatId}`
    const score = own + (asking.has(before) ? ANSWER_SHARE * ((hitAt.get(before)?.score ?? 0) - floorOf(hits)) : 0)
    return message && isRecallable(message)
      ? { message, score, cosine: hitAt.get(`${position} ${chatId}`)?.cosine ?? 0 }
      : []
  })
}

function weighed(score: number, message: MessageRow, learned: MemoryRow[], period?: Period): number {
  return (
    (onlyAsks(message) ? QUESTION_SHARE : 1) * score +
    (learned.length > 0 ? 0 : LENGTH_BONUS * Math.log(Math.min(message.text.length, 300) / 100)) +
    (period && isIn(period, message, learned) ? IN_PERIOD_BONUS : 0)
  )
}

function onlyAsks({ text }: MessageRow): boolean {
  return (
    text.length < 150 &&
    splitSentences(text).length === 1 &&
    (text.endsWith('?') || firstWord(text)?.tags.has('QuestionWord') === true)
  )
}

/** People tell of a thing on the day or in the days after. */
function isIn(period: Period, { at }: MessageRow, learned: MemoryRow[]): boolean {
  const isOneDay = period.end - period.start < TOLD_WITHIN_MS
  return (
    within(at, { ...period, end: period.end + (isOneDay ? TOLD_WITHIN_MS / 2 : 0) }) ||
    learned.some((memory) => memory.period && overlaps(memory.period, period))
  )
}

/** A message that is one memory is shown as that memory. One that no longer holds is left out, or marked if it says more. */
function asRecalled(message: MessageRow, learned: MemoryRow[], cosine: number): Recalled | undefined {
  const { id, role, at, chatId } = message
  const text = recalledText(message)
  const outdated = learned.filter((memory) => memory.ended || memory.edits.length > 0)
  const saysMoreThan = (memories: MemoryRow[], slack: number): boolean =>
    words(text).length > words(memories.map((memory) => memory.edits[0]?.text ?? memory.text).join(' ')).length + slack
  if (outdated.length > 0 && !saysMoreThan(outdated, 6)) return undefined
  const [only] = learned
  if (only && learned.length === 1 && isCurrent(only) && !saysMoreThan(learned, 0))
    return { ...toUsed(only), source: 'memory', cosine }
  const changed = outdated.map((memory) => ` (No longer so: “${memory.edits[0]?.text ?? memory.text}”)`).join('')
  return { id, at, chatId, cosine, source: role, text: role === 'assistant' ? `Assistant: ${text}` : text + changed }
}
