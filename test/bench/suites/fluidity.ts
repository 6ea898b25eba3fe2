import type { Page } from '@playwright/test'
import { sample } from '#shared/random.ts'
import type { Suite } from '../../eval/suite.ts'
import { fillerSentences } from '../filler.ts'
import { whileClosed, withRig } from '../rig.ts'
import { watchingTasks } from '../screen.ts'

const OPENINGS = 5

/** In jumps, each of which draws a whole new screen of rows. */
async function scrollThrough(page: Page, list: string): Promise<void> {
  const box = await page.locator(`ul[aria-label="${list}"]`).boundingBox()
  if (!box) throw new Error(`The list "${list}" is not shown.`)
  await page.mouse.move(box.x + box.width / 2, box.y + 20)
  for (let jump = 0; jump < 6; jump++) {
    await page.mouse.wheel(0, 1000)
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
  }
}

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

    for (let run = 1; run <= OPENINGS; run++) {
      await page.goto('#/agenda')
      await watchingTasks(
        page,
        report,
        `with 1,000 documents listed and scrolled, while indexing, run ${run}`,
        async () => {
          await page.goto('#/library')
          const content = sample(sentences, 100, run).join('\n\n')
          await Promise.all([driver.add({ name: `More ${run}.txt`, content }), scrollThrough(page, 'Documents')])
        },
      )
    }
    await watchingTasks(page, report, 'with 200 chats scrolled', () => scrollThrough(page, 'Chats'))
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
