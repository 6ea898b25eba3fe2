import { isEnglish } from '#language/english.ts'
import { splitSentences } from '#language/sentences.ts'
import { contentTerms } from '#language/terms.ts'
import { recalledText, WITHHELD } from '#memory/recall/message-index.ts'
import { sayings } from '#memory/rows.ts'
import type { UsedMemory } from '#shared/answer.ts'
import { sigmoid } from '#shared/logistic.ts'
import { chanceOf } from '#shared/understanding.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import type { Turn } from '../../turn-context.ts'
import { classify, type Reading } from '../../understand/classify.ts'
import { hasQuestionForm } from '../../understand/shape.ts'

/** Words from an earlier message that made no note. */
export interface PastSaying extends UsedMemory {
  /** `imported` is the assistant of an imported chat. */
  by: 'user' | 'assistant' | 'imported'
  /** That it answers the question. */
  chance: number
}

const RECALLED = 12
const MOST_WEIGHED = 6
const LEAST_COSINE = 0.2
const MOST_WORDS = 80
const MOST_EXCERPTS = 3
/** A reply that shares no word with either message may owe its whole score to the one before it. */
const BY_LEAD_ALONE = 0.7
/** A sentence must be this likely to tell rather than ask. */
const LEAST_TELLING = 0.5

/** The earlier messages that may answer a question, best first. The user's own questions are never among them. */
export async function pastSayings(turn: Turn, question: string, ownReplies: boolean): Promise<PastSaying[]> {
  const { workspace, recollection, message, signal } = turn
  const { db, memory } = workspace
  const query = { text: question, limit: RECALLED, at: message.at, scope: recollection.scope, signal }
  const recalled = (await memory.recall(query)).filter(({ source, id }) => source !== 'memory' && id !== message.id)
  const noted = new Set(recollection.known.flatMap(sayings).map(({ messageId }) => messageId))
  const nearChats = new Set(recalled.filter(({ cosine }) => cosine >= LEAST_COSINE).map(({ chatId }) => chatId))
  const rows = (await db.messages.bulkGet(recalled.map(({ id }) => id)))
    .flatMap((row) => row ?? [])
    .filter(
      ({ id, chatId, answer }) =>
        nearChats.has(chatId) && !noted.has(id) && (!answer || (ownReplies && !answer.needsModel)),
    )
  const found: PastSaying[] = []
  for (const row of rows) {
    if (found.length < MOST_WEIGHED) found.push(...(await bestExcerpt(turn, row, question)))
  }
  return found.sort((a, b) => b.chance - a.chance)
}

async function bestExcerpt(turn: Turn, row: MessageRow, question: string): Promise<PastSaying[]> {
  const { id, at, chatId, role, position, answer } = row
  const excerpts = role === 'user' ? await statementsIn(turn, row, question) : excerptsOf(row, question)
  const asked = role === 'user' ? undefined : await turn.workspace.db.messages.get({ chatId, position: position - 1 })
  // A reply often has its subject only in the question before it.
  const lead = asked && !asked.unrecalled ? `${recalledText(asked).slice(0, 200)}\n` : ''
  const chances = await chancesOf(
    turn,
    question,
    excerpts.map((text) => lead + text),
  )
  const best = Math.max(...chances)
  const text = excerpts[chances.indexOf(best)]
  const chance = text && lead && shareOfWords(`${question} ${lead}`, text) === 0 ? best * BY_LEAD_ALONE : best
  return text ? [{ id, at, chatId, text, chance, by: role === 'assistant' && !answer ? 'imported' : role }] : []
}

async function statementsIn({ workspace, signal }: Turn, row: MessageRow, question: string): Promise<string[]> {
  const asked = new Set(contentTerms(question))
  const sentences = splitSentences(recalledText(row)).slice(0, 20)
  const stating = sentences.filter((text) => !text.endsWith('?') && text !== WITHHELD)
  const readings = await classify(stating, (await workspace.memory.reader(signal)).embedder, signal)
  const isFullStatement = ({ act, said }: Reading): boolean =>
    act === 'ask' && said.endsWith('.') && !hasQuestionForm(said)
  const told = readings
    .filter((reading) => chanceOf(reading, 'tell', 'chat') >= LEAST_TELLING || isFullStatement(reading))
    .map(({ said }) => said)
  const adds = (text: string): boolean => contentTerms(text).some((term) => !asked.has(term))
  return readings.some(({ act }) => act === 'forget') ? [] : packed(told, ' ', question).filter(adds)
}

function excerptsOf(row: MessageRow, question: string): string[] {
  const lines = recalledText(row)
    .replace(/\*\*|^#+ /gm, '')
    .split('\n')
  return packed(
    lines.flatMap((line) => (line.split(' ').length > MOST_WORDS ? splitSentences(line) : line.trim() || [])),
    '\n',
    question,
  )
}

/** Runs of pieces that are short enough to quote: the first, and those that have most of the question's words. */
function packed(pieces: string[], joint: string, question: string): string[] {
  const runs: string[] = []
  for (const piece of pieces) {
    const longer = runs.length > 0 ? runs.at(-1) + joint + piece : undefined
    if (longer && longer.split(/\s+/).length <= MOST_WORDS) runs[runs.length - 1] = longer
    else runs.push(piece.slice(0, MOST_WORDS * 10))
  }
  const shared = (text: string): number => shareOfWords(question, text)
  return [...runs.slice(0, 1), ...runs.slice(1).sort((a, b) => shared(b) - shared(a))].slice(0, MOST_EXCERPTS)
}

function shareOfWords(question: string, text: string): number {
  const [asked, present] = [contentTerms(question), new Set(contentTerms(text))]
  return asked.filter((term) => present.has(term)).length / (asked.length || 1)
}

/** The cross-encoder was trained on web searches, and is much too hard on talk. */
async function chancesOf({ models, signal }: Turn, question: string, texts: string[]): Promise<number[]> {
  const reranker = texts.length > 0 && isEnglish(question) ? await models.reranker() : undefined
  const logits = await reranker?.score(question, texts, { signal })
  return logits?.map((logit) => sigmoid((logit + 2) / 2.5)) ?? texts.map((text) => shareOfWords(question, text) ** 2)
}
