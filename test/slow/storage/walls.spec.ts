import { rm, writeFile } from 'node:fs/promises'
import { drive } from '#test/support/drive.ts'
import { dropFiles } from '#test/support/files.ts'
import { review } from '#test/support/review.ts'
import { holdWriting } from '#test/support/steady-model.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, composer, goTo, say, send } from '#test/support/ui.ts'
import { withhold } from '#test/support/withhold.ts'

const FERRY = { name: 'ferry.txt', content: 'The ferry leaves at 7:40.' }
const button = (page, name) => page.getByRole('button', { name, exact: true })
const keptByTab = (page) => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]))

test.describe('with no models', () => {
  test.use({ models: 'none' })

  test('a file stays in its project, a private chat stays private, and no tab keeps what is switched or erased', async ({
    app,
    page,
    driver,
  }) => {
    const { id: projectId } = await driver.call('projects.create', { name: 'Boat' })
    const chat = await driver.call('chats.create', { projectId })
    await page.goto(`#/chat/${chat.id}`)
    await expect(composer(page)).toBeVisible()
    await dropFiles(page, [FERRY])
    await expect(page.getByText('Added “ferry.txt”')).toBeVisible()
    expect(await driver.call('documents.list', undefined)).toMatchObject([{ projectId }])
    await say(page, 'When does the ferry leave?')
    await button(page, 'Regenerate').click()
    await expect(answers(page)).toContainText('2 of 2')
    await button(page, 'Earlier answer').click()
    await expect(answers(page)).toContainText('1 of 2')
    await review(page, 'versions')

    await goTo(page, 'New chat')
    await composer(page).fill('a whisper')
    await button(page, 'Private').click()
    await goTo(page, 'Library')
    await goTo(page, 'New chat')
    await expect(composer(page)).toHaveValue('a whisper')
    expect(await keptByTab(page)).not.toContain('whisper')
    await page.reload()
    await expect(page.getByText('This chat is private')).toBeVisible()
    await review(page, 'private')
    await say(page, 'Hello')
    await composer(page).fill('another whisper')
    await goTo(page, 'New chat')
    await expect(page.getByText('This new chat is not private')).toBeVisible()
    expect(await keptByTab(page)).not.toContain('whisper')

    await composer(page).fill('my unsent words')
    await page.goto(`#/chat/${chat.id}`)
    await answers(page)
      .getByRole('button', { name: /^Source 1/ })
      .first()
      .click()
    await expect(page.getByRole('complementary')).toContainText('7:40')
    const other = await app.openTab()
    const second = drive({ page: other })
    await second.call('profiles.create', { name: 'Work' })
    await expect(page.getByRole('heading', { name: 'Ask your documents' })).toBeVisible()
    await expect(composer(page)).toHaveValue('')
    await expect(page.locator('body')).not.toContainText(/ferry/i)
    await second.call('profiles.activate', { id: 'first' })
    await expect(composer(page)).toHaveValue('my unsent words')

    await other.goto('#/settings/privacy')
    await button(other, 'Erase everything').click()
    const reloaded = page.waitForEvent('load')
    await button(other.getByRole('dialog'), 'Erase everything').click()
    await reloaded
    await expect(composer(page)).toHaveValue('')
    expect(await keptByTab(page)).not.toContain('unsent')
  })
})

test('two tabs agree on the theme, the models, the profiles and a persona', async ({ app, page, driver }) => {
  const other = await app.openTab()
  for (const tab of [page, other]) await tab.goto('#/settings/general')
  await page.getByText('Dark', { exact: true }).click()
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark')
  await page.getByText('System', { exact: true }).click()

  await driver.call('profiles.create', { name: 'Work' })
  await expect(page.getByRole('listitem').filter({ hasText: 'Work' })).toContainText('In use')
  await button(page, 'Rename Work').click()
  await page.getByRole('dialog').getByLabel('Name').fill('personal')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toHaveText('There is a profile called “Personal” already. Choose another name.')
  await page.getByRole('dialog').getByLabel('Name').fill('Office')
  await expect(page.getByRole('alert')).toBeHidden()
  await button(page, 'Save').click()
  await expect(button(other, 'Rename Office')).toBeVisible()
  await review(page, 'profiles')
  await expect(other.getByRole('navigation', { name: 'Main' })).toContainText('Office')

  const { id } = await driver.call('personas.create', { name: 'Ada' })
  const manner = (tab) => tab.getByLabel('Manner')
  for (const tab of [page, other]) await tab.goto(`#/personas/${id}`)
  await expect(manner(other)).toBeVisible()
  await manner(page).pressSequentially('Dry and exact.')
  await expect(manner(other)).toHaveValue('Dry and exact.')
  await manner(other).press('End')
  await manner(other).pressSequentially(' Kind.')
  await expect(manner(page)).toHaveValue('Dry and exact. Kind.')

  // An empty name cannot be saved, so this tab's change is still open when the other's is made.
  const name = (tab) => tab.getByLabel('Name', { exact: true })
  await name(page).fill('')
  await expect(page.getByRole('alert')).toHaveText('A persona needs a name.')
  await name(other).fill('Grace')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Grace')
  await name(page).fill('Edith')
  await expect(page.getByRole('alert')).toContainText('changed in another tab')
  await page.screenshot({ path: test.info().outputPath('clash.png') })
  await button(page, 'Keep mine').click()
  await expect(name(other)).toHaveValue('Edith')
  await expect(page.getByRole('alert')).toBeHidden()

  await other.goto('#/settings/privacy')
  await expect(other.getByRole('main')).toContainText('Xenova/all-MiniLM-L6-v2')
  await driver.call('models.remove', { id: 'Xenova/all-MiniLM-L6-v2' })
  await expect(other.getByRole('main')).not.toContainText('Xenova/all-MiniLM-L6-v2')
})

test.describe('with a chat model', () => {
  test.use({ models: 'chat' })

  test('Regenerate and then Stop keeps the earlier answer', async ({ page, driver }) => {
    await driver.call('settings.updateAnswers', { temperature: 0 })
    await expect(await say(page, 'What is the capital of France?')).toContainText('Paris')
    const release = await holdWriting(page, () => button(page, 'Regenerate').click())
    await button(page, 'Stop').click()
    await release()
    await expect(answers(page)).toContainText(/(?=.*Stopped).*2 of 2/s)
    await page.reload()
    await button(page, 'Earlier answer').click()
    await expect(answers(page)).toContainText(/Paris.*1 of 2/s)
  })

  test('a choice of model waits for the answer that another tab is writing, and then holds there', async ({
    app,
    page,
    driver,
  }) => {
    await driver.call('settings.updateAnswers', { temperature: 0 })
    const other = await app.openTab()
    const release = await holdWriting(page, () => send(page, 'What is the capital of France?'))
    const choosing = other.evaluate(() => window.alcove.models.install({ chat: null }))
    const waiting = () => other.evaluate(async () => (await navigator.locks.query()).pending.map(({ name }) => name))
    await expect.poll(waiting).toContain('alcove:using the chat model')
    await release()
    await choosing
    await expect(answers(page)).toContainText(/Paris.*own knowledge/s)
    await expect(answers(page)).not.toContainText('Stopped')
    expect(await driver.ask('Tell me a joke.')).toMatchObject({ needsModel: true })
    await expect.poll(async () => (await driver.call('models.status', undefined)).chat).toBeUndefined()
  })
})

test('a file outlives a crash while it is read, and a restore names what it sets aside and why it failed', async ({
  app,
  driver,
}) => {
  await withhold(app.page, 'read')
  const path = test.info().outputPath(FERRY.name)
  await writeFile(path, FERRY.content)
  const picker = app.page.waitForEvent('filechooser')
  await goTo(app.page, 'Library')
  await button(app.page, 'Add documents').click()
  await (await picker).setFiles(path)
  await expect
    .poll(() => driver.call('documents.activity', undefined))
    .toMatchObject({ arrivals: [{ state: 'reading' }] })
  // Removing a chat takes every table, so it ends after the file's own write.
  await driver.call('chats.remove', { id: 'none' })
  await rm(path)
  const page = await app.restart({ kill: true })
  await expect.poll(() => driver.call('documents.list', undefined)).toMatchObject([{ name: FERRY.name }])
  await driver.ask('When does the ferry leave?')

  await page.goto('#/settings/storage')
  await page.getByLabel('Passphrase').fill('correct horse')
  await page.getByLabel('Type it again').fill('correct house')
  await button(page, 'Make a backup').click()
  await expect(page.getByRole('alert')).toContainText('differ')
  await page.evaluate(async () => window.alcove.backup.restore(await window.alcove.backup.export()))
  await expect(page.getByRole('listitem').filter({ hasText: 'In use until' })).toContainText('1 document, 1 chat')
  await review(page, 'passphrase')
  await button(page, 'Go back to it').scrollIntoViewIfNeeded()
  await review(page, 'set aside')
  await page.getByText('Show what I type').click()
  await expect(page.getByRole('alert')).toBeHidden()

  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Restore').click()
  await goTo(page, 'Library')
  await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible()
  await (await chooser).setFiles({ name: 'x.backup', mimeType: 'text/plain', buffer: Buffer.from('not a backup') })
  await button(page.getByRole('dialog'), 'Restore').click()
  await expect(page.getByLabel('Notice').filter({ hasText: /backup/ })).toBeVisible()
})

test('while one tab restores, the calls of another work or say that it is busy', async ({ app, page, driver }) => {
  await driver.add(FERRY)
  const other = await app.openTab()
  const outcomes = other.evaluate(async () => {
    const { documents, chats, memory } = window.alcove
    const jobs = [
      () => documents.search('ferry'),
      () => memory.recall('ferry'),
      () => documents.add(new File([crypto.randomUUID()], 'more.txt')),
      async () => chats.ask((await chats.create()).id, 'When does the ferry leave?'),
    ]
    const seen = new Set()
    async function repeat(job) {
      while (!window.isRestored)
        seen.add(
          await job().then(
            () => 'done',
            ({ code, message }) => `${code}: ${message}`,
          ),
        )
    }
    await Promise.all(jobs.map(repeat))
    return [...seen]
  })
  await page.evaluate(async () => {
    const backup = await window.alcove.backup.export()
    for (let count = 0; count < 3; count++) await window.alcove.backup.restore(backup)
  })
  await other.evaluate(() => Object.assign(window, { isRestored: true }) && undefined)
  // A chat that was made just before a restore is not in the backup.
  expect((await outcomes).filter((outcome) => !/^(?:done|busy|not-found: There is no chat)/.test(outcome))).toEqual([])
})
