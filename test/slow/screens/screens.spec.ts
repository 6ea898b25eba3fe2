import { withApp } from '#test/support/app.ts'
import { dropFiles } from '#test/support/files.ts'
import { serveWithMockHub } from '#test/support/mock-hub.ts'
import { review, reviewDialog, reviewScreens } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say } from '#test/support/ui.ts'

const SETTINGS = ['general', 'answers', 'models', 'storage', 'privacy'].map((tab) => `settings/${tab}`)
const HEBREW = 'המעבורת יוצאת מהנמל בשעה 7:40 בבוקר.'
const ARABIC = 'تغادر العبّارة الميناء في الساعة 7:40 صباحًا.'

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click()
const directionOf = (locator) => locator.evaluate((element) => getComputedStyle(element).direction)

async function pick(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)])
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
}

async function openImportedAnswer(page, driver, text) {
  const messages = [
    { sender: 'human', text: 'Show me' },
    { sender: 'assistant', text },
  ]
  await driver.importChats({
    name: 'export.json',
    content: JSON.stringify([{ uuid: 'shown', name: 'Imported', chat_messages: messages }]),
  })
  await goTo(page, 'Imported')
  return answers(page)
}

test('a first visit: empty, with a download under way, and with one that failed', () => {
  const held = []
  const answer = (_, response) => (held.released ? response.writeHead(404).end() : held.push(response))
  return serveWithMockHub(
    ({ serve }) =>
      withApp({ models: 'none', serve }, async ({ page }) => {
        await reviewScreens(page, ['library', 'agenda', 'memory', 'chat/gone', 'chat'], 'empty')
        await press(page, 'Search models only')
        await expect.poll(() => held.length).toBeGreaterThan(0)
        await reviewScreens(page, ['chat', 'settings/models'], 'busy')
        held.released = true
        for (const response of held) response.writeHead(404).end()
        await expect(page.getByRole('alert')).toBeVisible()
        await reviewScreens(page, ['settings/models', 'chat'], 'failed')
        await expect(page.getByRole('button', { name: 'Dismiss' })).toBeInViewport({ ratio: 1 })
      }),
    { answer },
  )
})

test('every screen in use, with its dialogs', async ({ page }) => {
  await press(page, 'Which plan includes single sign-on?')
  await expect(answers(page)).toContainText('Enterprise')
  for (const text of ['Our team is on the Pro plan', 'Do we get SSO?']) await say(page, text)
  await review(page, 'answers')
  await press(page, 'Why this answer')
  await reviewDialog(page, 'why')
  for (const text of ['What is my shoe size?', 'Which documents mention a deposit?']) await say(page, text)
  await review(page, 'refusal and table')
  await (await say(page, 'How many days of holiday do I get?'))
    .getByRole('listitem')
    .getByRole('button')
    .first()
    .click()
  await expect(page.getByRole('complementary', { name: 'Source' }).locator('mark').first()).toBeVisible()
  await review(page, 'source')
  await press(page, 'Close the source')
  await reviewScreens(page, [...SETTINGS, 'memory', 'personas', 'personas/keeper'], 'full')
  await page.getByRole('button', { name: 'Edit a fact' }).scrollIntoViewIfNeeded()
  await review(page, 'tuning')
  for (const name of ['Train voice', 'Edit a fact']) {
    await press(page, name)
    await reviewDialog(page, name)
  }
  await reviewScreens(page, ['library'], 'full')
  for (const name of ['How it was read', 'Remove']) {
    await press(page, 'Options for Sample pricing.md')
    await page.getByRole('menuitem', { name }).click()
    await reviewDialog(page, name)
  }
})

test('every screen that takes a file, when the file is bad or long', async ({ page }) => {
  for (const [screen, button] of [
    ['personas', 'Import a card'],
    ['memory', 'Choose an export'],
    ['settings/storage', 'Restore'],
  ]) {
    await page.goto(`#/${screen}`)
    await pick(page, button, 'shopping.json', '["eggs"]')
    if (button === 'Restore') await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
    await page.getByRole('alert').scrollIntoViewIfNeeded()
    await review(page, `failed ${button}`)
  }
  await goTo(page, 'Library')
  const log = Array.from({ length: 4000 }, (_, day) => `Day ${day}. ${'The pump was oiled and ran well. '.repeat(12)}`)
  await dropFiles(page, [
    { name: 'torn.pdf', content: '%PDF-1.7 and nothing more' },
    'test/fixtures/locked.pdf',
    { name: 'pump log.txt', content: log.join('\n\n') },
  ])
  await expect(page.getByText('Indexing pump log.txt')).toBeVisible()
  await reviewScreens(page, ['library', 'chat'], 'busy and failed')
})

test('when the database cannot be read, Privacy says why and still offers to erase it', async ({ page, driver }) => {
  await driver.call('documents.list', undefined)
  const assistant = page.workers().find((worker) => worker.url().includes('/assistant-'))
  await assistant.evaluate(() => {
    IDBObjectStore.prototype.count = () => {
      throw new DOMException('The disk could not be read.', 'UnknownError')
    }
  })
  await page.goto('#/settings/privacy')
  const stored = page.locator('section', { hasText: 'Stored in this browser' })
  await expect(stored.getByRole('alert')).toHaveText(
    'The browser’s storage failed (The disk could not be read.). If this is a private window, open Alcove in a normal one. Otherwise reload the page.',
  )
  await expect(page.getByRole('button', { name: 'Erase everything' })).toBeEnabled()
  await review(page, 'failed privacy')
})

test('an answer shows Markdown, a table and highlighted code', async ({ page, driver }) => {
  const code = `const total = ${'price * count + '.repeat(8)}1 // far too wide`
  const table = `|${' Plan | Members | Storage |'.repeat(3)}\n|${' - |'.repeat(9)}\n|${' Pro | 25 | 1 TB |'.repeat(3)}`
  const answer = await openImportedAnswer(page, driver, `## Plans\n\n- **Pro**\n\n${table}\n\n~~~js\n${code}\n~~~`)
  await expect(answer.getByRole('cell')).toHaveCount(9)
  await expect(answer.locator('.hljs-keyword')).toHaveText('const')
  await review(page, 'markdown')
})

test('each paragraph runs in the direction of its own script, and code from left to right', async ({
  page,
  driver,
}) => {
  const answer = await openImportedAnswer(page, driver, `${ARABIC}\n\nIn English.\n\n- ${HEBREW}\n\n~~~\ngo();\n~~~`)
  const parts = [answer.getByText(ARABIC), answer.getByText('In English.'), answer.getByRole('list')]
  await expect(answer.locator('pre')).toBeVisible()
  expect(await Promise.all([...parts, answer.locator('pre')].map(directionOf))).toEqual(['rtl', 'ltr', 'rtl', 'ltr'])
  await driver.add({ name: 'לוח זמנים 2026.md', content: `# המעבורת\n\n${HEBREW}` })
  await (await say(page, 'מתי המעבורת יוצאת מהנמל?')).getByRole('listitem').getByRole('button').click()
  const quoted = page.getByRole('complementary', { name: 'Source' }).locator('mark')
  await expect(quoted).toContainText('7:40')
  expect(await directionOf(quoted)).toBe('rtl')
  await review(page, 'right to left')
})
