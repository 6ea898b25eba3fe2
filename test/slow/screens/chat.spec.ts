import { review } from '#test/support/review.ts'
import { holdWriting } from '#test/support/steady-model.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say, send } from '#test/support/ui.ts'

test('a file has one card however often it is quoted, and a long answer opens at its beginning', async ({
  page,
  driver,
}) => {
  const parts = ['frame', 'wheels', 'brakes', 'chain', 'saddle', 'pedals', 'lights', 'bell', 'basket', 'stand']
  const steps = parts.map((part, at) => `${at + 1}. Fit the ${part}, and tighten each of its bolts until it holds.`)
  await driver.add({ name: 'bicycle.md', content: `# Assembling the bicycle\n\n${steps.join('\n')}` })
  await page.setViewportSize({ width: 390, height: 520 })
  await say(page, '2 + 2')
  const answer = await say(page, 'How do I assemble the bicycle?')
  const cards = answer.getByRole('list', { name: 'Sources' }).getByRole('listitem')
  await expect(cards).toHaveCount(1)
  for (const arrive of [() => {}, () => page.reload()]) {
    await arrive()
    await expect(answer.getByText('Fit the frame')).toBeInViewport()
    await expect(cards).not.toBeInViewport()
  }
  await expect(await say(page, '3 + 3')).toBeInViewport({ ratio: 1 })
})

test('a note made beside a question is shown once in the reply', async ({ page, driver }) => {
  await driver.add({ name: 'lease.txt', content: 'The rent is due on the first day of each month.' })
  const answer = await say(page, 'sold the car. whens the rent due')
  await expect(answer).toContainText('first day of each month')
  await expect(answer.getByText('sold the car')).toHaveCount(1)
  await review(page, 'note and question')
})

test('a character card’s markup is shown as text that can be read', async ({ page, driver }) => {
  const card = {
    name: 'Mara',
    description: '[{{char}}\'s nature= "dry", "kind"]\n<START>\n{{user}}: Hello',
    first_mes:
      '<div style="color: red"><b>Mara</b> waves.<br><img src="https://example.test/pier.png" alt="A pier"></div>',
  }
  await driver.importPersona({ name: 'mara.json', content: JSON.stringify(card) })
  await goTo(page, 'Personas')
  const row = page.getByRole('listitem').filter({ hasText: "Mara's nature: dry, kind" })
  await row.getByRole('button', { name: 'Chat' }).click()
  await expect(answers(page).locator('strong')).toHaveText('Mara')
  await expect(answers(page)).toHaveText('Mara waves. [Image not loaded: A pier]')
})

test.describe('with a chat model', () => {
  test.use({ models: 'chat' })

  test('Escape stops an answer wherever the focus is, once any menu is closed', async ({ page }) => {
    const release = await holdWriting(page, () => send(page, 'Write a very long story about a whale.'))
    await page.getByRole('button', { name: /^Options for Write/ }).click()
    await expect(page.getByRole('menu')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('menu')).toBeHidden()
    await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible()
    await page.getByRole('link', { name: 'Library' }).press('Escape')
    await expect(answers(page)).toContainText('Stopped')
    await release()
  })
})
