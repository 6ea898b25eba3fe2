import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readExampleFile } from '../../../scripts/training/examples.ts'
import type { Asked } from '../../support/drive.ts'
import { readJsonLines } from '../data.ts'
import { emptyProfile, type SearchDriver } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { converse, type Person, readPeople } from '../people.ts'
import { flawsOf, type Turn } from '../scoring/conversations.ts'
import { questionSchema } from '../scoring/everyday.ts'
import type { Contest } from './choice.ts'

/** Where a turn of each kind goes wrong, the route that should have had it. A follow-up is for the route before it. */
const ROUTE_OF: Record<string, string> = {
  table: 'compute',
  tool: 'calculate',
  recall: 'recall',
  change: 'recall',
  agenda: 'agenda',
  document: 'look-up',
}

/** Sends all that a folder's `conversations`, `everyday` and `acts` have, and notes what was offered for each message. */
export async function contestsIn(driver: SearchDriver, data: string): Promise<Contest[]> {
  const contests: Contest[] = []
  const has = (set: string): boolean => existsSync(join(data, set))
  for (const person of has('conversations') ? readPeople(data) : []) contests.push(...(await ofPerson(driver, person)))
  if (has('everyday')) contests.push(...(await ofQuestions(driver, join(data, 'everyday'))))
  if (has('acts')) contests.push(...(await ofMessages(driver, join(data, 'acts'))))
  return contests.filter(({ offers, right }) => offers.length > 0 && right)
}

async function offersFor(driver: SearchDriver, { chatId, messageId }: Asked): Promise<Contest['offers']> {
  const trace = await driver.call('chats.trace', { chatId, messageId })
  return trace?.understanding?.parts.length === 1 ? (trace.offers ?? []) : []
}

async function ofPerson(driver: SearchDriver, person: Person): Promise<Contest[]> {
  const contests: Contest[] = []
  for await (const { turn, answer } of converse(driver, person)) {
    const offers = await offersFor(driver, answer)
    const [before, next] = [contests.at(-1), person.turns[contests.length + 1]]
    const right = turn.kind ? rightFor(turn, answer, offers, before) : next?.kind === 'follow-up' ? undefined : 'note'
    // An unchecked turn is a note, unless it only asks what the next one follows up.
    contests.push({ offers, right: right ?? offers[0]?.name ?? '' })
  }
  return contests
}

/** Undefined if the route that won gave a right answer. */
function rightFor(turn: Turn, answer: Asked, offers: Contest['offers'], before?: Contest): string | undefined {
  // For what was never told, the closest note and "not found" are both fair answers.
  if (turn.must.length === 0) return offers.find(({ name }) => name === 'recall' || name === 'look-up')?.name
  if (flawsOf(turn, answer).length === 0) return undefined
  return (turn.kind === 'follow-up' ? before?.right : ROUTE_OF[turn.kind ?? '']) ?? ''
}

async function ofQuestions(driver: SearchDriver, folder: string): Promise<Contest[]> {
  await emptyProfile(driver)
  await addLibrary(driver, filesIn(join(folder, 'documents')))
  const contests: Contest[] = []
  for (const { question } of readJsonLines(questionSchema, folder, 'questions.jsonl')) {
    const offers = await offersFor(driver, await driver.ask(question, { quoteOnly: true }))
    contests.push({ offers, right: 'look-up' })
  }
  return contests
}

/** These show what small talk and requests to write look like to the routes that are fitted. */
async function ofMessages(driver: SearchDriver, folder: string): Promise<Contest[]> {
  const contests: Contest[] = []
  for (const { label, text } of filesIn(folder).flatMap(readExampleFile)) {
    await emptyProfile(driver)
    const offers = await offersFor(driver, await driver.ask(text, { quoteOnly: true }))
    const right = /^(?:tell|instruct)/.test(label) ? 'note' : label === 'calculate' ? label : 'converse'
    contests.push({ offers, right })
  }
  return contests
}

function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
}
