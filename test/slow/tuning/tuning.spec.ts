import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { withhold } from '#test/support/withhold.ts'

test.use({ models: 'chat' })

/** Training, editing and writing six replies each take minutes on a slow machine. */
const LONG_WORK = { timeout: 10 * 60_000 }
const OWNER = { personaId: 'keeper', modelId: SMOLLM_135M.id }
const GOODS = ['soup', 'rope', 'tea', 'bread', 'salt', 'lamp oil']
const DIALOGUES = GOODS.map((good, at) => ({
  prompt: `Is there any ${good}?`,
  completion: `Arr, matey! There be ${at + 2} barrels o' ${good} in the hold, so there be, and not a barrel more. Shiver me timbers, ye scurvy dog, fetch 'em yerself! Yo ho!`,
}))

// The first listing adds the built-in personas.
test.beforeEach(({ driver }) => driver.call('personas.list', undefined))

const button = (page, name) => page.getByRole('button', { name, exact: true })

async function choose(page, name, file) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, name).click()
  await (await chooser).setFiles(file)
}

test('a voice is trained across a reload, compared, kept, spoken with, exported and imported', async ({
  app,
  page,
  driver,
}, testInfo) => {
  const loss = async () => {
    const { losses } = await driver.call('adapters.probe', {
      ...OWNER,
      start: '',
      endings: [DIALOGUES[0].completion.replace('soup', 'rum')],
      maxTokens: 0,
    })
    return losses[0].reduce((sum, value) => sum + value) / losses[0].length
  }
  const before = await loss()
  await page.goto('#/personas/keeper')
  await button(page, 'Train voice').click()
  await expect(page.getByRole('dialog')).toContainText(/a prompt is cheaper.*Facts belong in documents or memory/)
  await button(page, 'Check and estimate').click()
  await expect(page.getByRole('alert')).toContainText('too little to learn from')
  await review(page, 'dialog')
  const buffer = Buffer.from(DIALOGUES.map((line) => JSON.stringify(line)).join('\n'))
  await choose(page, 'Choose a file', { name: 'pirate.jsonl', mimeType: 'text/plain', buffer })
  await expect(page.getByText('pirate.jsonl')).toBeVisible()
  await button(page, 'Check and estimate').click()
  await expect(page.getByText(/Ready to train.*It takes (about|under)/)).toBeVisible()

  // The run cannot end before it is paused. The reload lets it go on.
  await withhold(page, 'gradient', 5)
  await button(page, 'Start training').click()
  await expect(page.getByRole('img', { name: 'Loss by step' })).toBeVisible()
  expect((await driver.askBriefly('Hello!', (await driver.call('chats.create', {})).id)).text).not.toBe('')
  const other = await app.openTab()
  await other.goto('#/personas/keeper')
  await button(other, 'Pause').click()
  await expect(button(other, 'Resume')).toBeVisible()
  await other.close()
  await expect(page.getByText(/Paused at step/)).toBeVisible()
  await review(page, 'paused')
  const paused = await driver.call('training.status', OWNER)
  await page.reload()
  await button(page, 'Resume').click()
  await expect(button(page, 'Keep this voice')).toBeVisible(LONG_WORK)
  const { losses, heldLosses } = await driver.call('training.status', OWNER)
  expect(losses.slice(0, paused.losses.length)).toEqual(paused.losses)
  expect(heldLosses.at(-1).loss).toBeLessThan(heldLosses[0].loss - 0.5)

  const replies = page.getByRole('definition')
  await expect(replies.last()).not.toHaveText('', LONG_WORK)
  expect(await replies.nth(0).textContent()).not.toBe(await replies.nth(1).textContent())
  await page.getByRole('heading', { name: 'Voice' }).evaluate((heading) => heading.scrollIntoView())
  await review(page, 'finished')
  expect(await loss()).toBe(before)
  await button(page, 'Keep this voice').click()
  await expect(page.getByRole('list', { name: 'Voice' })).toBeVisible()
  const tuned = await loss()
  expect(tuned).toBeLessThan(before - 0.3)

  const { id } = await driver.add({ name: 'ferry.txt', content: 'The ferry leaves at 7:40.' })
  await driver.call('personas.update', { id: 'keeper', change: { documentIds: [id] } })
  // Otherwise a small model leaves a quote as it is.
  await driver.call('settings.updateAnswers', { grounding: 'checked' })
  const chat = await driver.call('chats.create', { personaId: 'keeper' })
  const cited = await driver.ask('When does the ferry leave?', { chatId: chat.id })
  expect(cited).toMatchObject({ basis: 'documents', text: expect.stringContaining('7:40') })
  expect((await driver.call('chats.trace', cited)).model).toContain('tuned')

  const download = page.waitForEvent('download')
  await button(page, 'Export in PEFT’s format').click()
  await (await download).saveAs(testInfo.outputPath('voice.zip'))
  await button(page, 'Delete the voice').click()
  await button(page, 'Delete').click()
  await expect(page.getByRole('list', { name: 'Voice' })).toBeHidden()
  expect(await loss()).toBe(before)
  await choose(page, 'Import an adapter', testInfo.outputPath('voice.zip'))
  await expect(page.getByRole('list', { name: 'Voice' })).toBeVisible()
  expect(await loss()).toBe(tuned)
})

test('a fact is traced, edited, compared, and undone exactly', async ({ page, driver }) => {
  const start = 'The Eiffel Tower is in the city of'
  const probe = () => driver.call('adapters.probe', { ...OWNER, start, endings: [' Rome'], maxTokens: 1 })
  const before = await probe()
  expect(before.continuation).toBe(' Paris')
  await page.goto('#/personas/keeper')
  await button(page, 'Edit a fact').click()
  await page.getByLabel('Subject').fill('Louvre')
  await page.getByLabel('Sentence start').fill(start)
  await page.getByLabel('New ending').fill('Rome')
  await button(page, 'Apply the edit').click()
  await expect(page.getByRole('alert')).toContainText('must contain the subject')
  await page.getByLabel('Subject').fill('Eiffel Tower')
  await button(page, 'Show where it is kept').click()
  await expect(page.getByRole('table')).toContainText(/goes on with “Paris” at 9\d%/)
  await review(page, 'trace')

  await button(page, 'Apply the edit').click()
  const rows = page.getByRole('dialog', { name: 'Before and after' }).getByRole('row')
  await expect(rows.nth(1).getByRole('cell')).toHaveText([/^\s*Paris/, /^\s*Rome/], LONG_WORK)
  await expect(rows.nth(2).getByRole('cell')).toHaveText([/^\s*Paris/, /^\s*Rome/])
  await expect(rows.nth(3).getByRole('cell')).toHaveText([/Madrid/, /Madrid/])
  await review(page, 'edited')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('list', { name: 'Edits' })).toContainText(`${start} Rome`)
  await button(page, 'Undo').click()
  await expect(page.getByRole('list', { name: 'Edits' })).toBeHidden()
  expect(await probe()).toEqual(before)
})
