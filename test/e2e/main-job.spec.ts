import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { dropFiles } from '#test/support/files.ts'
import { makePdf } from '#test/support/pdf.ts'
import { PRICING } from '#test/support/samples.ts'
import { holdWriting } from '#test/support/steady-model.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, composer, goTo, say, send } from '#test/support/ui.ts'

test.describe('a new user', () => {
  test.use({ models: 'none' })

  test('downloads the search models, drops files, gets cited answers, and is remembered', async ({ page }) => {
    await expect(page.getByText('115 MB')).toBeVisible()
    await page.getByRole('button', { name: /^(Search models only|Download 115 MB)$/ }).click()
    await expect(page.getByText('115 MB')).toHaveCount(0)

    const manual = await makePdf([
      ['# Oven manual', 'Thank you for choosing this oven.'],
      ['# Cleaning', 'Wipe the door with a damp cloth. The self-cleaning cycle takes 90 minutes.'],
    ])
    await dropFiles(page, [
      { name: 'manual.pdf', content: manual },
      { name: 'empty.txt', content: '' },
      { name: 'broken.pdf', content: manual.slice(0, 200) },
      { name: 'program.exe', content: new Uint8Array(2000).map((_, at) => at % 7) },
      { name: 'pricing.md', content: PRICING },
      { name: 'notes.txt', content: 'The spare key is kept with the neighbour at number 12.' },
    ])
    await expect(page.getByText('Added 3 documents')).toBeVisible()
    await expect(page.getByRole('alert')).toHaveText([
      /“empty.txt” is empty/,
      /“broken.pdf” is damaged/,
      /“program.exe” is not a kind of file/,
    ])
    expect((await page.evaluate(() => window.alcove.documents.list())).map(({ name }) => name)).toEqual([
      'manual.pdf',
      'pricing.md',
      'notes.txt',
    ])

    const cited = await say(page, 'How long does the self-cleaning cycle take?')
    await expect(cited).toContainText('takes 90 minutes')
    await cited.getByRole('button', { name: 'Source 1: manual.pdf, page 2' }).click()
    const source = page.getByRole('complementary', { name: 'Source' })
    await expect(source.getByLabel('Page number')).toHaveValue('2')
    await expect(source.locator('canvas')).toBeVisible()
    await expect(source.locator('mark[style]').first()).toBeVisible()
    await page.getByRole('button', { name: 'Close the source' }).click()

    await expect(await say(page, 'How many watts does the oven draw?')).toContainText(/couldn’t find this/)
    await say(page, 'Our team is on the Pro plan')
    await say(page, 'I prefer concise bullet points')

    await page.reload()
    await goTo(page, 'New chat')
    const answer = await say(page, 'Do we get SSO?')
    await expect(answer.getByRole('listitem').first()).toContainText('SSO is not part of this plan')
    await expect(answer.getByRole('list', { name: 'Memories used' })).toContainText(
      /Our team is on the Pro plan.*I prefer concise bullet points/,
    )
    await answer.getByRole('button', { name: /^Source 1/ }).click()
    await expect(source.locator('mark')).toContainText('SSO is not part of this plan')
  })

  test('can click a sample question before any model is there', async ({ page }) => {
    await page.getByRole('button', { name: 'When is the deposit returned?' }).click()
    await expect(answers(page)).toContainText('within 21 days')
  })
})

test.describe('with a chat model', () => {
  test.use({ models: 'chat' })

  test('the quote comes first, and the model then reads it', async ({ page, driver }) => {
    await driver.call('settings.updateAnswers', { grounding: 'checked' })
    await driver.add({
      name: 'ferry.txt',
      content: 'The ferry to the island leaves from the north pier every morning at 7:40, weather permitting.',
    })
    const { texts, answer, chatId } = await page.evaluate(async () => {
      const texts = []
      const { id } = await window.alcove.chats.create()
      return {
        texts,
        chatId: id,
        answer: await window.alcove.chats.ask(id, 'Where does the ferry leave from?', {
          onText: (text) => texts.push(text),
        }),
      }
    })
    expect(texts[0]).toMatch(
      /The ferry to the island leaves from the north pier every morning at 7:40, weather permitting\..*\[1\]/,
    )
    expect(answer).toMatchObject({ basis: 'documents', sure: true, text: expect.stringContaining('north pier') })
    expect(await driver.call('chats.trace', { chatId, messageId: answer.messageId })).toMatchObject({
      model: `${SMOLLM_135M.name} (simd)`,
      draft: expect.stringMatching(/\w/),
    })
  })

  test('an answer can be stopped, copied and regenerated, and a message edited', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    const release = await holdWriting(page, () => send(page, 'Write a very long story about a whale.'))
    await expect(page.locator('[aria-busy]')).toContainText(/\w+ \w+ \w+.*Writing/s)
    await page.getByRole('button', { name: 'Stop' }).click()
    await expect(answers(page)).toContainText('Stopped')
    await release()

    await page.getByRole('button', { name: 'Edit' }).click()
    await page.getByLabel('Your message').fill('What is the capital of France? Answer in one word.')
    await page.getByRole('dialog').getByRole('button', { name: 'Send' }).click()
    await expect(answers(page)).toContainText(/Paris.*own knowledge/s)
    await answers(page).getByRole('button', { name: 'Copy' }).click()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Paris')

    const first = await answers(page).elementHandle()
    await page.getByRole('button', { name: 'Regenerate' }).click()
    await first.waitForElementState('hidden')
    await expect(answers(page)).toHaveText([/Paris/])
  })
})

test('chats are listed, renamed, searched and deleted, and Enter in a composition does not send', async ({ page }) => {
  await composer(page).fill('にほん')
  await composer(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true })
  await expect(composer(page)).toHaveValue('にほん')

  await say(page, 'My cat is called Miso')
  await goTo(page, 'New chat')
  await say(page, 'I live in Ghent')
  const chats = page.getByRole('list', { name: 'Chats' }).getByRole('link')
  await expect(chats).toHaveText(['I live in Ghent', 'My cat is called Miso'])

  await page.getByRole('button', { name: 'Options for My cat is called Miso' }).click()
  await page.getByRole('menuitem', { name: 'Rename' }).click()
  await page.getByLabel('Name', { exact: true }).fill('Pets')
  await page.keyboard.press('Enter')
  await expect(chats).toHaveText(['I live in Ghent', 'Pets'])
  await page.getByRole('searchbox', { name: 'Search chats' }).fill('miso')
  await expect(chats).toHaveText([/Pets.*Miso/])

  await page.getByRole('button', { name: 'Options for Pets' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await page.getByLabel('Also delete the 1 memory learned in it').check()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(chats).toHaveCount(0)
  expect((await page.evaluate(() => window.alcove.memory.list())).map(({ text }) => text)).toEqual(['I live in Ghent'])
})
