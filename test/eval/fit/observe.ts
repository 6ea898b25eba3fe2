import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Signals } from '#shared/logistic.ts'
import { sample } from '#shared/random.ts'
import {
  addSquadLibrary,
  type Case,
  casesOf,
  generalPrompts,
  holdsAnswer,
  readJson,
  readJsonLines,
  squadSchema,
} from '../data.ts'
import { emptyProfile, type SearchDriver } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { answers, isAnswerable, questionSchema } from '../scoring/everyday.ts'
import { eachCase } from '../suite.ts'

export interface Observed {
  source: 'everyday' | 'articles' | 'general'
  signals: Signals
  answerable: boolean
  right: boolean
}

interface Asked {
  source: Observed['source']
  question: string
  /** Missing if the library has no answer. */
  isRight?: (text: string) => boolean
}

/** Asks the questions of one set, and notes what the assistant measured of each and whether it was right. */
export type Observer = (driver: SearchDriver, folders: [string, ...string[]]) => Promise<Observed[]>

const QUESTIONS = { squad: 100, xquad: 60, general: 60 }
const XQUAD_ARTICLES = 12
/** Not the suites' seed, so that their samples are not the ones fitted on. */
const SEED = 7

function general(data: string, seed: number): Asked[] {
  const trivia = readJsonLines(z.object({ question: z.string() }), data, 'popqa/questions.jsonl')
  return [generalPrompts(data), trivia.map(({ question }) => question)]
    .flatMap((all) => sample(all, QUESTIONS.general, seed))
    .map((question) => ({ source: 'general', question }))
}

function ofArticles({ kept, removed }: Record<'kept' | 'removed', Case[]>, count: number): Asked[] {
  return [
    ...sample(kept, count, SEED).map(({ question, answers }) => ({
      question,
      isRight: (text: string) => holdsAnswer(text, answers),
    })),
    ...sample(removed, count, SEED).map(({ question }) => ({ question })),
  ].map((asked) => ({ ...asked, source: 'articles' }))
}

export const everyday: Observer = async (driver, folders) => {
  const observed: Observed[] = []
  for (const [at, data] of folders.entries()) {
    await emptyProfile(driver)
    const documents = join(data, 'everyday/documents')
    await addLibrary(
      driver,
      readdirSync(documents)
        .sort()
        .map((name) => join(documents, name)),
    )
    const questions = readJsonLines(questionSchema, data, 'everyday/questions.jsonl').map(
      (item): Asked => ({
        source: 'everyday',
        question: item.question,
        isRight: isAnswerable(item) ? (text) => answers(text, item) : undefined,
      }),
    )
    observed.push(...(await askAll(driver, [...questions, ...general(folders[0], SEED + at)])))
  }
  return observed
}

export const squad: Observer = async (driver, [data]) => {
  await emptyProfile(driver)
  return askAll(driver, [
    ...ofArticles(await addSquadLibrary(driver, data), QUESTIONS.squad),
    ...general(data, SEED - 1),
  ])
}

/** Questions on the articles that are left out stand in for general ones. */
export const xquad: Observer = async (driver, [data]) => {
  const observed: Observed[] = []
  for (const name of readdirSync(join(data, 'xquad')).filter((file) => /(?<!en)\.json$/.test(file))) {
    await emptyProfile(driver)
    const articles = readJson(squadSchema, data, 'xquad', name).data
    const library = await addSquadLibrary(driver, data, undefined, articles.slice(0, XQUAD_ARTICLES))
    const others = articles.slice(XQUAD_ARTICLES).flatMap(({ paragraphs }) => paragraphs.flatMap(casesOf))
    const strays = sample(others, QUESTIONS.general, SEED).map(
      ({ question }): Asked => ({ source: 'general', question }),
    )
    observed.push(...(await askAll(driver, [...ofArticles(library, QUESTIONS.xquad), ...strays])))
  }
  return observed
}

async function askAll(driver: SearchDriver, all: Asked[]): Promise<Observed[]> {
  const observed = await eachCase('questions', all, async ({ source, question, isRight }) => {
    const { id: chatId } = await driver.call('chats.create', { documentMode: 'documents' })
    const answer = await driver.call('chats.ask', { chatId, text: question, quoteOnly: true, route: 'look-up' })
    const signals = (await driver.call('chats.trace', { chatId, messageId: answer.messageId }))?.signals
    const text = answer.basis === 'documents' ? answer.text : (answer.nearest?.[0]?.quote ?? '')
    return signals ? [{ source, signals, answerable: isRight !== undefined, right: isRight?.(text) ?? false }] : []
  })
  return observed.flat()
}
