import { sample } from '#shared/random.ts'
import { addSquadLibrary } from '../../eval/data.ts'
import { eachCase, type Suite } from '../../eval/suite.ts'
import { memoryGauge } from '../../support/memory-use.ts'
import { fillerSentences } from '../filler.ts'
import { type Rig, whileClosed, withRig } from '../rig.ts'
import { afterReload } from '../screen.ts'
import { ratio, timeEach, timing } from '../timing.ts'

const PASSAGES_A_DOCUMENT = 100
const MESSAGES_A_CHAT = 100
const QUESTIONS = 20
const RELOADS = 3
const SETTLE_MS = 3000

/** In a browser that has just started, so that no earlier work is counted as memory. */
async function opening({ app }: Rig, query: string): Promise<{ reloads: number[]; megabytes: number }> {
  const page = await app.restart()
  const search = (text: string) => window.alcove.documents.search(text)
  await page.evaluate(search, query)
  await page.evaluate(() => Reflect.get(window, Symbol.for('alcove.client')).call('models.warmUp', {}))
  await page.waitForTimeout(SETTLE_MS)
  const megabytes = (await memoryGauge(app.context))()
  return {
    megabytes,
    reloads: await eachCase('reloads', Array(RELOADS).fill(query), (text) => afterReload(page, search, text)),
  }
}

export default (({ data, limit }, report) =>
  withRig('search', async (rig) => {
    const { app, driver, bench } = rig
    const sentences = fillerSentences(data)
    const empty = await opening(rig, 'Where is the harbour?')
    const questions = sample((await addSquadLibrary(driver, data)).kept, Math.min(QUESTIONS, limit)).map(
      ({ question }) => question,
    )

    async function measureAt(passages: number) {
      const stored = (await driver.call('documents.list', undefined)).reduce(
        (sum, { passageCount }) => sum + passageCount,
        0,
      )
      const hybrid = await whileClosed(rig, async () => {
        await bench('fill.documents', {
          sentences,
          documents: Math.ceil((passages - stored) / PASSAGES_A_DOCUMENT),
          passagesEach: PASSAGES_A_DOCUMENT,
        })
        return bench('timeHybridSearch', { queries: questions })
      })
      const opened = await opening(rig, questions[0])
      await driver.ask(questions[0], { quoteOnly: true })
      return {
        hybrid,
        ...opened,
        answers: await timeEach(questions, (question) => driver.ask(question, { quoteOnly: true })),
      }
    }
    const [small, large] = [await measureAt(10_000), await measureAt(100_000)]
    for (const [name, key, atMost] of [
      ['Hybrid search', 'hybrid', 10],
      ['A whole quoted answer', 'answers', 1.5],
    ] as const) {
      report(timing(`${name} at 10,000 passages`, small[key]))
      report(timing(`${name} at 100,000 passages`, large[key]))
      report(ratio(`${name} slows by`, large[key], small[key], { atMost }))
    }
    report(timing('Reload to first search result, empty library', empty.reloads))
    report(timing('The same at 100,000 passages', large.reloads))
    report(ratio('The reload slows by', large.reloads, empty.reloads, { atMost: 3 }))
    report({
      name: 'Memory at 100,000 passages, above an empty library',
      n: 1,
      value: large.megabytes - empty.megabytes,
      unit: 'MB',
      atMost: 300,
    })

    async function recallAfterAdding(messages: number): Promise<number[]> {
      await whileClosed(rig, () =>
        bench('fill.chats', { sentences, chats: messages / MESSAGES_A_CHAT, messagesEach: MESSAGES_A_CHAT }),
      )
      const recall = (query: string) => app.page.evaluate((text) => window.alcove.memory.recall(text), query)
      await recall(questions[0])
      return timeEach(questions, recall)
    }
    const [few, many] = [await recallAfterAdding(5000), await recallAfterAdding(45_000)]
    report(timing('Recall over 5,000 messages', few))
    report(timing('Recall over 50,000 messages', many))
    report(ratio('Recall slows by', many, few, { atMost: 10 }))
  })) satisfies Suite
