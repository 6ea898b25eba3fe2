import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say } from '#test/support/ui.ts'

test.use({ models: 'none' })

test('a long library draws only the rows in view, and the keyboard reaches its last', async ({ page, driver }) => {
  const names = Array.from({ length: 40 }, (_, at) => `Note ${at}.txt`)
  for (const name of names) await driver.add({ name, content: `This is the text of ${name}` })
  const list = page.getByRole('list', { name: 'Documents' })
  const titles = list.getByRole('button', { name: /^Note/ })

  await goTo(page, 'Library')
  await expect(titles.first()).toHaveText('Note 39.txt')
  expect(await titles.count()).toBeLessThan(25)
  await expect(list.getByRole('listitem').first()).toHaveAttribute('aria-setsize', '40')
  await driver.add({ name: 'Note added later.txt', content: 'It joins a list that is already open.' })
  await expect(titles.first()).toHaveText('Note added later.txt')

  await titles.first().focus()
  const focused = []
  for (let presses = 0; presses < 170 && !focused.includes(names[0]); presses++) {
    await page.keyboard.press('Tab')
    focused.push(
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => document.activeElement.textContent)),
    )
  }
  expect(focused.filter((text) => text.startsWith('Note'))).toEqual(names.toReversed())
  await expect(titles.last()).toBeInViewport()
})

test('the sidebar has projects, pinned chats, and the rest by date', async ({ page, driver }) => {
  const conversation = (name, days) => {
    const created_at = new Date(Date.now() - days * 86_400_000).toISOString()
    return { uuid: name, name, created_at, chat_messages: [{ sender: 'human', text: 'Hello', created_at }] }
  }
  const content = JSON.stringify([conversation('Boiler', 3), conversation('Holiday', 20), conversation('Tax', 21)])
  await driver.importChats({ name: 'export.json', content })
  const rows = page.getByRole('list', { name: 'Chats' }).getByRole('listitem')
  async function choose(row, item) {
    await page.getByRole('button', { name: `Options for ${row}` }).click()
    await page.getByRole('menu').getByText(item, { exact: true }).click()
  }

  await page.getByRole('button', { name: 'Add a project' }).click()
  await page.getByLabel('Name', { exact: true }).fill('Flat')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Start a chat in Flat' }).click()
  await expect(page.getByRole('main').getByRole('button', { name: 'Flat' })).toBeVisible()
  await say(page, '2 + 2')
  await choose('Boiler', 'Flat')
  await choose('Tax', 'Pin')
  await page.reload()
  await expect(answers(page)).toHaveCount(1)
  await expect(rows).toHaveText(['Pinned', 'Tax', 'Projects', 'Flat', '2 + 2', 'Boiler', 'Previous 30 days', 'Holiday'])
  await review(page, 'sidebar')
  await page.setViewportSize({ width: 390, height: 800 })
  await page.getByRole('button', { name: 'Menu', exact: true }).click()
  await page.getByRole('button', { name: 'Flat', expanded: true }).click()
  await expect(rows).toHaveText(['Pinned', 'Tax', 'Projects', 'Flat', 'Previous 30 days', 'Holiday'])
  await review(page, 'menu')

  await choose('Tax', 'Unpin')
  await choose('Flat', 'Delete')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(rows).toHaveText([
    'Projects',
    'Today',
    '2 + 2',
    'Previous 7 days',
    'Boiler',
    'Previous 30 days',
    'Holiday',
    'Tax',
  ])
})
