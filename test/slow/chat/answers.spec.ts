import { dropFiles } from '#test/support/files.ts'
import { HANDBOOK, STORIES } from '#test/support/samples.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo, say } from '#test/support/ui.ts'

test.use({ models: 'chat' })

test('three facts on three subjects each pick their own line, in bullets, after a reload', async ({ page }) => {
  await dropFiles(
    page,
    STORIES.map(({ file }) => file),
  )
  await expect(page.getByText('Added 3 documents')).toBeVisible()
  for (const { fact } of STORIES) await say(page, fact)
  await say(page, 'I prefer concise bullet points')
  await page.reload()
  for (const { fact, question, right, wrong } of STORIES) {
    await goTo(page, 'New chat')
    const answer = await say(page, question)
    await expect(answer.getByRole('listitem').first()).toContainText(right)
    await expect(answer).not.toContainText(wrong, { useInnerText: true })
    await expect(answer.getByRole('list', { name: 'Memories used' }).getByRole('listitem')).toHaveText([
      `Remembered: ${fact}`,
      'Remembered: I prefer concise bullet points',
    ])
  }
})

test('"Why this answer" shows the search, a selection goes to the model, and it can be asked anyway', async ({
  page,
  driver,
}) => {
  await driver.add({ name: 'handbook.md', content: HANDBOOK })
  await (await say(page, 'How much does standard shipping cost?'))
    .getByRole('button', { name: 'Why this answer' })
    .click()
  await expect(page.getByRole('dialog')).toContainText(
    /Looked up in your documents.*with their scores.*Chapter 2 Shipping.*Timings/s,
  )
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /^Source 1/ }).click()
  await page.getByRole('complementary').getByText('Express shipping costs').selectText()
  await page.getByRole('button', { name: 'Ask about this' }).click()
  await expect(await say(page, 'Say this in three words.')).toContainText(
    /Express shipping costs \$19.*Written from the source/s,
  )

  await goTo(page, 'New chat')
  await (await say(page, 'What is my favourite planet?')).getByRole('button', { name: 'Ask the model anyway' }).click()
  await expect(page.locator('[aria-busy], article').last()).toContainText(/Writing|own knowledge/)
})

test('a chat of 500 messages fits the context and recalls its beginning', async ({ driver }) => {
  const texts = Array.from({ length: 500 }, (_, at) =>
    at === 0
      ? 'The code name for the surprise party is Marmalade.'
      : `Message ${at} is about the weather, which was mild with some rain in the afternoon.`,
  )
  await driver.importChats({
    name: 'long.json',
    content: JSON.stringify([
      { uuid: 'long', chat_messages: texts.map((text, at) => ({ sender: at % 2 ? 'assistant' : 'human', text })) },
    ]),
  })
  const question = 'What is the code name for the surprise party?'
  expect((await driver.ask(question, { quoteOnly: true })).text).toContain('Marmalade')
  const answer = await driver.askBriefly(question, 'imported-long', 1, { modelOnly: true })
  const { prompt, promptTokens } = await driver.call('chats.trace', answer)
  expect(prompt.at(-1).content).toContain('Marmalade')
  expect(promptTokens).toBeLessThan(2048)
})
