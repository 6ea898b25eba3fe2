import { z } from 'zod'
import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { sample } from '#shared/random.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import { holdsAnswer, readJsonLines } from '../data.ts'
import { type Driver, withDriver } from '../driver.ts'
import { eachCase, type Suite, share } from '../suite.ts'

const questionSchema = z.object({ question: z.string(), answers: z.array(z.string()), subject_popularity: z.number() })
const longTailSchema = questionSchema.extend({ passages: z.array(z.object({ title: z.string(), text: z.string() })) })
const EACH_KIND = 100
/** The model's own writing is stopped here in every mode. An answer to these questions comes in its first sentence. */
const WORDS = 15

export default (({ data, limit }, report) =>
  withDriver({ chat: SMOLLM_360M.id }, async (driver) => {
    const count = Math.min(EACH_KIND, limit)
    const longTail = readJsonLines(longTailSchema, data, 'popqa/long-tail.jsonl')
    const popular = readJsonLines(questionSchema, data, 'popqa/questions.jsonl')
      .sort((a, b) => b.subject_popularity - a.subject_popularity)
      .slice(0, count)
    const passages = new Map(longTail.flatMap((item) => item.passages).map(({ title, text }) => [text, title]))
    await eachCase('indexing', [...passages], ([text, title]) =>
      driver.add({ name: `${title}.md`, content: `# ${title}\n\n${text}` }),
    )
    await driver.call('settings.updateAnswers', { temperature: 0 })
    const cases = [...sample(longTail, count), ...popular]

    const run = (label: string, optionsFor: (question: string) => Promise<object>) =>
      eachCase(label, cases, async ({ question, answers }) => {
        const answer = await driver.askBriefly(
          question,
          (await driver.call('chats.create', { private: true })).id,
          WORDS,
          await optionsFor(question),
        )
        return {
          right: holdsAnswer(unescapeMarkdown(answer.text), answers),
          tokens: (await driver.call('chats.trace', answer))?.promptTokens ?? 0,
        }
      })
    const never = await run('never', async () => ({ modelOnly: true }))
    const always = await run('always', async (query) => ({ selection: await bestPassage(driver, query) }))
    const routed = await run('routed', async () => ({}))

    const accuracy = (name: string, results: typeof never) =>
      share(
        `Right: ${name}`,
        results.map(({ right }) => right),
      )
    const measures = [
      accuracy('never retrieving', never),
      accuracy('always retrieving', always),
      accuracy('routed', routed),
    ]
    measures.forEach(report)
    const [without = 0, withAll = 0, withRouting = 0] = measures.map(({ value }) => value)
    const tokens = (results: typeof never): number => results.reduce((sum, result) => sum + result.tokens, 0)
    report({
      name: 'Gain over the better of the two',
      n: cases.length,
      value: withRouting - Math.max(without, withAll),
      unit: '%',
      atLeast: 1 / cases.length,
    })
    report({
      name: 'Prompt tokens, as a share of always',
      n: cases.length,
      value: tokens(routed) / tokens(always),
      unit: '%',
      atMost: 0.6,
    })
    report(
      share(
        'Right without retrieval, and spoiled by routing',
        routed.filter((_, at) => never[at]?.right).map(({ right }) => !right),
        { atMost: 0.03 },
      ),
    )
  })) satisfies Suite

/** One passage, as in the paper that brought PopQA. As a selection, it enters the prompt whatever the gate would say. */
async function bestPassage(driver: Driver, query: string): Promise<object> {
  const [found] = await driver.call('documents.search', { query, limit: 1 })
  return { ...found, headings: [], quote: found.text }
}
