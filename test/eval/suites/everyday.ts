import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Answer } from '#shared/answer.ts'
import { groupBy } from '#shared/group-by.ts'
import { askTimed, type Timed } from '../ask-timed.ts'
import { readJsonLines } from '../data.ts'
import { withChat } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { printMiss } from '../misses.ts'
import { flawsOf, isAnswerable, isShown, type Question, questionSchema } from '../scoring/everyday.ts'
import { wordCount } from '../scoring/text.ts'
import { eachCase, isChosen, type Measure, mean, type Suite, shareOf, sizeOf, takeInOrder } from '../suite.ts'
import { timing } from '../timing.ts'

interface Result {
  question: Question
  answer: Answer
  right: boolean
  memoriesMade: number
  milliseconds: number
  /** With a chat model: its timings, and the answer that there would have been without it. */
  worded?: Timed & { quoted: Answer }
}

export default ((options, report) =>
  withChat(options, async (driver) => {
    const folder = join(options.data, 'everyday')
    const chosen = readJsonLines(questionSchema, folder, 'questions.jsonl').filter(({ id, kind, document }) =>
      isChosen(options, id, kind, document),
    )
    const documents = join(folder, 'documents')
    await addLibrary(
      driver,
      readdirSync(documents)
        .sort()
        .map((name) => join(documents, name)),
    )
    const remembered = async (): Promise<number> => (await driver.call('memory.list', undefined)).length

    const results = await eachCase('questions', takeInOrder(chosen, sizeOf(options, 150)), async (question) => {
      const before = await remembered()
      const started = performance.now()
      const timed = options.chat ? await askTimed(driver, question.question) : undefined
      const answer = timed?.answer ?? (await driver.ask(question.question, { quoteOnly: true }))
      const milliseconds = performance.now() - started
      const memoriesMade = (await remembered()) - before
      const quoted = timed?.wasReworked ? await driver.ask(question.question, { quoteOnly: true }) : answer
      const worded = timed && { ...timed, quoted }
      const wrong = flawsOf(question, answer)
      const flaws = memoriesMade > 0 ? [...wrong, 'it made a memory'] : wrong
      if (options.misses && flaws.length > 0) {
        const { id, kind, document, evidence, answers } = question
        const title = `${id} ${kind}: ${question.question}`
        await printMiss(driver, {
          title,
          expected: JSON.stringify({ document, evidence, answers }),
          flaws,
          got: answer,
        })
      }
      return { question, answer, right: wrong.length === 0, memoriesMade, milliseconds, worded }
    })
    // `--only` can leave a measure with no cases, and so can a model that gives no verdict.
    for (const measure of [
      ...measuresOf(results),
      ...(options.chat ? ofTheModel(results) : [timeOf(results, options.node)]),
    ])
      if (measure.n > 0 || (options.only.length === 0 && !options.chat)) report(measure)
  })) satisfies Suite

/** In Node the models' outputs are remembered between runs, so the time there has no target. */
function timeOf(results: Result[], node: boolean): Measure {
  const times = results.flatMap(({ answer, milliseconds }) => (answer.citations.length > 0 ? milliseconds : []))
  if (node) return timing('Question to cited answer, median (Node: not a user’s wait)', times)
  return { ...timing('Question to cited answer, median', times), atMost: 1500 }
}

function asQuoted(result: Result): Result {
  const answer = result.worded?.quoted ?? result.answer
  return { ...result, answer, right: flawsOf(result.question, answer).length === 0 }
}

function ofTheModel(results: Result[]): Measure[] {
  const yesOrNo = results.filter(({ question }) => question.verdict)
  const hasVerdict = ({ answer }: Result): boolean => answer.verdict !== undefined
  const times = (key: 'toQuote' | 'toFirstWord', some: Result[]): number[] =>
    some.flatMap(({ answer, worded }) => (answer.citations.length > 0 ? (worded?.[key] ?? []) : []))
  return [
    ...measuresOf(results.map(asQuoted))
      .filter(({ name }) => /is right|sure/.test(name))
      .map(({ name, n, value, unit }) => ({ name: `Quotes alone: ${name.toLowerCase()}`, n, value, unit })),
    shareOf('Yes-or-no questions given a verdict', yesOrNo, hasVerdict, { atLeast: 0.5 }),
    shareOf('Verdicts that are right', yesOrNo.filter(hasVerdict), (it) => it.answer.verdict === it.question.verdict, {
      atLeast: 0.9,
    }),
    shareOf(
      'Other questions given a verdict',
      results.filter(({ question }) => !question.verdict),
      hasVerdict,
    ),
    { ...timing('Question to the quote, median', times('toQuote', results)), atMost: 1500 },
    {
      ...timing('Question to the model’s first word, median', times('toFirstWord', results.filter(hasVerdict))),
      atMost: 15_000,
    },
  ]
}

function measuresOf(results: Result[]): Measure[] {
  const isRight = ({ right }: Result): boolean => right
  const isSure = ({ answer }: Result): boolean => answer.sure && answer.basis === 'documents'
  const answerable = results.filter(({ question }) => isAnswerable(question))
  const unanswerable = results.filter(({ question }) => !isAnswerable(question))
  const lengths = answerable.flatMap(({ answer }) => (answer.basis === 'documents' ? wordCount(answer.text) : []))
  return [
    shareOf('The answer is right', answerable, isRight, { atLeast: 0.75 }),
    ...[...groupBy(answerable, ({ question }) => question.kind)].map(([kind, ofKind]) =>
      shareOf(`Right: ${kind}`, ofKind, isRight),
    ),
    shareOf('It is in the answer or the first three passages', answerable, (it) => isShown(it.question, it.answer), {
      atLeast: 0.88,
    }),
    mean('Mean length of an answer from the documents', lengths, { unit: 'words', atMost: 90 }),
    shareOf('Answerable questions answered as sure', answerable, isSure, { atLeast: 0.35 }),
    shareOf('Right when sure', answerable.filter(isSure), isRight, { atLeast: 0.88 }),
    shareOf('Unanswerable questions answered as sure', unanswerable, isSure, { atMost: 0.1 }),
    shareOf('Questions that make a memory', results, ({ memoriesMade }) => memoriesMade > 0, { atMost: 0.02 }),
  ]
}
