import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import type { Answer } from '#shared/answer.ts'
import { sample } from '#shared/random.ts'
import { addSquadLibrary, type Case, holdsAnswer } from '../data.ts'
import { type Driver, emptyProfile, type SearchDriver, withDriver, withSearch } from '../driver.ts'
import { printMiss } from '../misses.ts'
import { asShown } from '../scoring/text.ts'
import { eachCase, mean, type Report, type Suite, type SuiteOptions, share, shareOf, sizeOf } from '../suite.ts'

const RIGHT = { atLeast: 0.84 }

interface Result {
  answer: Answer
  right: boolean
}

const judged = (answer: Answer, { answers }: Case): Result => ({
  answer,
  right: answer.basis === 'documents' && holdsAnswer(asShown(answer.text), answers),
})
const isRight = ({ right }: Result): boolean => right

export default (async (options, report) => {
  await withSearch(options, (driver) => quoting(driver, options, report))
  if (options.full && !options.node)
    await withDriver({ chat: SMOLLM_360M.id }, (driver) => wording(driver, options, report))
}) satisfies Suite

async function quoting(driver: SearchDriver, options: SuiteOptions, report: Report): Promise<void> {
  const { kept, removed } = await addSquadLibrary(driver, options.data)
  const quoted = await eachCase('quotes', sample(kept, sizeOf(options, 150, 500)), async (item) => {
    const answer = await driver.ask(item.question, { quoteOnly: true })
    const first = (await driver.call('chats.trace', answer))?.passages[0]?.quote ?? ''
    const result = judged(answer, item)
    if (options.misses && !result.right) {
      const expected = item.answers.join(' / ')
      await printMiss(driver, { title: item.question, expected, flaws: ['no gold answer'], got: answer })
    }
    return { ...result, firstHolds: holdsAnswer(first, item.answers) }
  })
  report(shareOf('Quotes: the answer is right', quoted, isRight, RIGHT))
  report(shareOf('Quotes: the first passage holds the answer', quoted, ({ firstHolds }) => firstHolds))
  report(shareOf('Quotes: sure', quoted, ({ answer }) => answer.sure))

  const askAll = (cases: Case[], count: number): Promise<Answer[]> =>
    eachCase('removed', sample(cases, count), async ({ question }) => {
      const answer = await driver.ask(question, { quoteOnly: true })
      if (options.misses && answer.sure)
        await printMiss(driver, { title: question, expected: 'not sure', flaws: ['sure'], got: answer })
      return answer
    })
  const wanted = sizeOf(options, 75, 200)
  const unanswerable = await askAll(removed, wanted)
  if (unanswerable.length < wanted) {
    // One library leaves too few such questions, so the rest come from a second that lacks another fifth.
    await emptyProfile(driver)
    const more = (await addSquadLibrary(driver, options.data, 1)).removed
    unanswerable.push(...(await askAll(more, wanted - unanswerable.length)))
  }
  report(shareOf('Removed: sure', unanswerable, ({ sure }) => sure, { atMost: 0.2 }))
  report(shareOf('Removed: not answered from the documents', unanswerable, ({ basis }) => basis !== 'documents'))
}

async function wording(driver: Driver, { data, limit }: SuiteOptions, report: Report): Promise<void> {
  const cases = sample((await addSquadLibrary(driver, data)).kept, Math.min(100, limit), 2)
  const askAll = (label: string, some: Case[]): Promise<Result[]> =>
    eachCase(label, some, async (item) => judged(await driver.ask(item.question), item))

  await driver.call('settings.updateAnswers', { grounding: 'checked' })
  const worded = await askAll('small model', cases)
  const answers = worded.map(({ answer }) => answer)
  const lengths = answers.map(({ text }) => asShown(text).split(/\s+/).length)
  const isOwnWording = ({ basis, text, citations }: Answer): boolean =>
    basis === 'documents' && !citations.some(({ quote }) => asShown(text).includes(quote))
  report(shareOf('SmolLM2-360M: the answer is right', worded, isRight, RIGHT))
  report(mean('SmolLM2-360M: length', lengths, { unit: 'words' }))
  report(shareOf('SmolLM2-360M: the answer is its own wording', answers, isOwnWording))
  report(share('SmolLM2-360M: quotes are in their sources', await quotesInSources(driver, answers)))

  await driver.call('settings.updateAnswers', { grounding: 'marked' })
  const written = (await askAll('writing freely', cases.slice(0, 40))).filter(({ answer }) => answer.sure)
  const unmarked = written
    .filter(({ right }) => !right)
    .flatMap(({ answer }) => [
      ...(answer.text.match(/\[\d+\]/g) ?? []).map(() => true),
      ...(answer.unsupported ?? []).map(() => false),
    ])
  report(shareOf('Writing freely: sure answers that are right', written, isRight))
  report(share('Writing freely: sentences of wrong answers that go unmarked', unmarked))
}

async function quotesInSources(driver: Driver, answers: Answer[]): Promise<boolean[]> {
  return eachCase(
    'quotes',
    answers.flatMap(({ citations }) => citations),
    async ({ documentId: id, quote }) =>
      (await driver.call('documents.read', { id })).some(({ text }) => text.includes(quote)),
  )
}
