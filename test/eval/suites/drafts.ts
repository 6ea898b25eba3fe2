import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { dictionary } from '#language/spelling.ts'
import type { Answer } from '#shared/answer.ts'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { blanksIn, draftAsText } from '#shared/text/draft-text.ts'
import { askForDraft } from '../ask-timed.ts'
import { readJsonLines } from '../data.ts'
import { emptyProfile, type SearchDriver, withChat } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { type DraftCase, draftCaseSchema, holdsFact, inventedIn } from '../scoring/drafts.ts'
import {
  eachCase,
  isChosen,
  mean,
  type Suite,
  type SuiteOptions,
  share,
  shareOf,
  sizeOf,
  takeInOrder,
} from '../suite.ts'
import { timing } from '../timing.ts'

interface Result {
  isDraft: boolean
  /** For each needed fact, whether the text has it; and whether the text or what is listed under it does. */
  held: boolean[]
  gathered: boolean[]
  invented: string[]
  unwanted: string[]
  blanks: number
  toFirstWord?: number
}

export default (async (options, report) => {
  const folder = join(options.data, 'drafts')
  if (!existsSync(folder)) return { skipped: `there is no ${folder}` }
  const cases = readJsonLines(draftCaseSchema, folder, 'cases.jsonl').filter(({ id }) => isChosen(options, id))
  const results = await withChat(options, (driver) =>
    eachCase('requests', takeInOrder(cases, sizeOf(options, 20)), (one) => run(driver, one, folder, options)),
  )
  const all = (key: 'held' | 'gathered'): boolean[] => results.flatMap((result) => result[key])
  report(share('Needed facts that are in the text', all('held'), options.chat ? { atLeast: 0.7 } : {}))
  report(share('Needed facts that are in it or listed under it', all('gathered')))
  report(shareOf('Requests that give a draft', results, ({ isDraft }) => isDraft))
  report(shareOf('Has an invented name, date or sum, unmarked', results, (it) => it.invented.length > 0, { atMost: 0 }))
  report(shareOf('Has what it must not', results, ({ unwanted }) => unwanted.length > 0))
  report(
    mean(
      'Blanks in a draft',
      results.map(({ blanks }) => blanks),
    ),
  )
  const waits = results.flatMap(({ toFirstWord }) => toFirstWord ?? [])
  if (waits.length > 0) report({ ...timing('Request to the draft’s first word, median', waits), atMost: 15_000 })
  return undefined
}) satisfies Suite

async function run(driver: SearchDriver, one: DraftCase, folder: string, options: SuiteOptions): Promise<Result> {
  await emptyProfile(driver)
  await addLibrary(
    driver,
    one.files.map((name) => join(folder, 'files', name)),
  )
  for (const note of one.notes) await driver.ask(note, { quoteOnly: true })
  const [request = '', ...changes] = one.say
  const timed = options.chat ? await askForDraft(driver, request) : undefined
  let answer: Answer & { chatId: string } = timed ?? (await driver.ask(request))
  for (const change of changes) answer = await driver.ask(change, { chatId: answer.chatId })

  const sources = [...one.notes, ...one.say]
  for (const { id } of await driver.call('documents.list', { scope: WHOLE_PROFILE }))
    sources.push(...(await driver.call('documents.content', { id })).blocks.map(({ text }) => text))
  const text = draftAsText(answer.text)
  const under = [...answer.citations, ...(answer.nearest ?? [])].map(({ quote }) => quote)
  const result = {
    isDraft: Boolean(answer.draft),
    held: one.facts.map((fact) => holdsFact(text, fact)),
    gathered: one.facts.map((fact) =>
      holdsFact([text, ...under, ...answer.memories.map((it) => it.text)].join('\n'), fact),
    ),
    invented: inventedIn(text, sources.join('\n'), await dictionary()),
    unwanted: one.mustNot.filter((phrase) => holdsFact(text, [phrase])),
    blanks: blanksIn(text).length,
    toFirstWord: timed?.toFirstWord,
  }
  // No score can tell whether a draft reads well, so every one is printed.
  if (options.misses) {
    const lacks = one.facts.filter((_, at) => !result.held[at]).map(([spelling]) => spelling)
    const flaws = JSON.stringify({ lacks, invented: result.invented, unwanted: result.unwanted })
    console.log(`${one.id}: ${one.say.join(' → ')}\n${flaws}\n${text.replace(/^/gm, '  | ')}\n`)
  }
  return result
}
