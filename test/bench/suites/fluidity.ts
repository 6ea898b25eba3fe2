import { sample } from '#shared/random.ts'
import type { Suite } from '../../eval/suite.ts'
import { fillerSentences } from '../filler.ts'
import { whileClosed, withRig } from '../rig.ts'
import { watchingTasks } from '../screen.ts'

export default (({ data }, report) =>
  withRig('chat', async (rig) => {
    const {
      app: { page },
      driver,
      bench,
    } = rig
    const sentences = fillerSentences(data)
    const { lastId } = await whileClosed(rig, async () => {
      await bench('fill.documents', { sentences, documents: 1000, passagesEach: 2 })
      await bench('fill.chats', { sentences, chats: 200, messagesEach: 2 })
      return bench('fill.chats', { sentences, chats: 1, messagesEach: 2000 })
    })
    await page.getByText(/documents in your library/).waitFor()
    await driver.call('models.warmUp', {})

    await watchingTasks(page, report, 'with 1,000 documents listed, while indexing', async () => {
      await page.goto('#/library')
      for (const at of [0, 1, 2])
        await driver.add({ name: `More ${at}.txt`, content: sample(sentences, 100, at).join('\n\n') })
    })
    await watchingTasks(page, report, 'in a chat of 2,000 messages, while the model writes', async () => {
      await page.goto(`#/chat/${lastId}`)
      // By selector, because a search by role walks the whole page, on the very thread that is being watched.
      await page.locator('article').first().waitFor()
      await page.locator('textarea').fill('Write a short poem about rain.')
      await page.keyboard.press('Enter')
      await page.locator('button[aria-label="Stop"]').waitFor()
      await page.locator('button[aria-label="Send"]').waitFor()
    })
  })) satisfies Suite
