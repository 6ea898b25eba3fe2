import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { EVERY_PROJECT } from '#shared/scope.ts'
import { emptyProfile, type SearchDriver, withSearch } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { eachCase, isChosen, type Suite, type SuiteOptions, share, shareOf, sizeOf, takeInOrder } from '../suite.ts'
import { timed, timing } from '../timing.ts'

const LIBRARIES = ['everyday/documents', 'conversations/files']
const scope = EVERY_PROJECT

interface Result {
  /** For each question: whether a new chat answers it as sure, from that file. */
  answered: boolean[]
  /** Whether every quote is in the file, and every key fact in its quote. */
  isCited: boolean
  toSummary: number
  toQuestions: number
}

export default ((options, report) =>
  withSearch(options, async (driver) => {
    const results: Result[] = []
    for (const folder of LIBRARIES.map((name) => join(options.data, name)).filter(existsSync))
      results.push(...(await inLibrary(driver, folder, options)))
    const answered = results.flatMap((result) => result.answered)
    report(share('Questions answered as sure, from their file', answered, { atLeast: 0.9 }))
    report(shareOf('Files with three questions', results, (result) => result.answered.length === 3))
    report(shareOf('Files with no question', results, (result) => result.answered.length === 0))
    report(
      shareOf('Overviews whose every fact is in the text that it cites', results, ({ isCited }) => isCited, {
        atLeast: 1,
      }),
    )
    if (options.node) return
    report(
      timing(
        'Opening to summary, median',
        results.map(({ toSummary }) => toSummary),
      ),
    )
    report(
      timing(
        'Summary to questions, median',
        results.map(({ toQuestions }) => toQuestions),
      ),
    )
  })) satisfies Suite

/** A folder is one library, so its files compete for each question. */
async function inLibrary(driver: SearchDriver, folder: string, options: SuiteOptions): Promise<Result[]> {
  const names = readdirSync(folder).sort()
  if (!names.some((name) => isChosen(options, name, folder))) return []
  await emptyProfile(driver)
  await addLibrary(
    driver,
    names.map((name) => join(folder, name)),
  )
  const chosen = (await driver.call('documents.list', { scope })).filter(({ name }) => isChosen(options, name, folder))
  return eachCase('overviews', takeInOrder(chosen, sizeOf(options, 5)), async ({ id, name }) => {
    const miss = (flaw: string): void => void (options.misses && console.error(`${name}: ${flaw}`))
    const toSummary = await timed(() => driver.call('overviews.read', { scope, id }))
    const toQuestions = await timed(() => driver.call('overviews.questions', { scope, id }))
    const answered: boolean[] = []
    for (const question of await driver.call('overviews.questions', { scope, id })) {
      const { id: chatId } = await driver.call('chats.create', { everyProject: true })
      const { sure, basis, citations, text } = await driver.ask(question, { chatId, quoteOnly: true })
      answered.push(sure && basis === 'documents' && citations[0]?.documentId === id)
      if (!answered.at(-1)) miss(`“${question}” was answered: ${text}`)
    }
    if (answered.length < 3) miss(`it has ${answered.length} questions`)
    const uncited = await uncitedIn(driver, id)
    for (const text of uncited) miss(`not where it is cited: ${text}`)
    return { answered, isCited: uncited.length === 0, toSummary, toQuestions }
  })
}

async function uncitedIn(driver: SearchDriver, id: string): Promise<string[]> {
  const { citations, dates, sums, parties } = await driver.call('overviews.read', { scope, id })
  const facts = [...dates, ...sums, ...parties]
  const text = (await driver.call('documents.read', { id })).map((page) => page.text).join('\n')
  const quotes = [...citations, ...facts.map(({ citation }) => citation)].map(({ quote }) => quote)
  return [
    ...quotes.filter((quote) => !text.includes(quote)),
    ...facts.flatMap(({ value, citation }) => (citation.quote.includes(value) ? [] : value)),
  ]
}
