import { strToU8, zipSync } from 'fflate'
import { expect, test } from '#test/support/test.ts'
import { composer, goTo, say } from './support/ui.ts'

const noon = (day) => Date.parse(`${day}T12:00`)
const listed = async (driver) =>
  (await driver.call('memory.list', undefined)).map(({ text, current }) => [text, current])
const recalled = async (driver, query) =>
  (await driver.call('memory.recall', { query })).map(({ text }) => text).join('\n')

test('a change replaces what it contradicts, keeps the history, and leaves what can be true too', async ({
  driver,
}) => {
  for (const text of [
    'I live in Turin.',
    'I have a rabbit.',
    'We just moved to Genoa!',
    'I also have a parrot.',
    'I have a rabbit',
  ])
    await driver.ask(text)
  expect(await listed(driver)).toEqual([
    ['I live in Turin.', false],
    ['I have a rabbit.', true],
    ['We just moved to Genoa!', true],
    ['I also have a parrot.', true],
  ])
  expect(await driver.ask('Where do I live?')).toMatchObject({
    basis: 'memory',
    memories: [{ text: 'We just moved to Genoa!' }],
  })
  expect(await driver.ask('Where did I live before?')).toMatchObject({
    basis: 'memory',
    memories: [{ text: 'I live in Turin.' }],
  })
  expect(await recalled(driver, 'Where do I live?')).not.toContain('Turin')
  expect((await driver.ask('What pets do I have?')).text).toMatch(/rabbit|parrot/)
  expect((await driver.ask('What do you know about me?')).memories).toHaveLength(3)
  expect(await driver.ask('What is my blood type?')).toMatchObject({ basis: 'none' })
})

test('decisions and to-dos are listed by date, with links, and an acceptance carries its proposal', async ({
  driver,
}) => {
  await driver.ask('We decided to print 500 copies.', { at: noon('2025-03-04') })
  const { chatId } = await driver.ask('Yesterday we agreed to drop the poster.', { at: noon('2025-03-17') })
  await driver.ask('I need to call the printer tomorrow.', { at: noon('2025-03-18') })
  const lastWeek = await driver.ask('What did we decide last week?', { at: noon('2025-03-19') })
  expect(lastWeek.memories.map(({ text }) => text)).toEqual(['Yesterday we agreed to drop the poster.'])
  expect(lastWeek.text).toContain(`(#/chat/${chatId})`)
  expect((await driver.ask('What did we decide in March?', { at: noon('2026-01-05') })).memories).toHaveLength(2)
  expect((await driver.ask('What is still open?')).text).toMatch(/call the printer.*due 19 Mar 2025/)
  await driver.ask('I called the printer.')
  expect((await driver.ask('What is still open?')).text).toBe('Nothing is open.')

  const message = (uuid, sender, text) => ({ uuid, sender, text, created_at: '2024-06-11T09:00:00Z' })
  const chat = {
    uuid: 'a',
    name: 'Cover',
    chat_messages: [
      message('1', 'human', 'Any ideas for the cover?'),
      message('2', 'assistant', 'Two options:\n1. A photograph\n2. A linocut in blue\nI live in a server.'),
      message('3', 'human', 'OK, go with the second one'),
    ],
  }
  const zip = {
    name: 'export.zip',
    content: zipSync({
      'conversations-000.json': strToU8(JSON.stringify([chat, { name: 'Broken' }])),
      'conversations-001.json': strToU8('[]'),
    }),
  }
  expect(await driver.importChats(zip)).toEqual({ chats: 1, messages: 3, skipped: ['Broken'] })
  expect(await driver.importChats(zip)).toMatchObject({ chats: 0, messages: 0 })
  expect((await driver.ask('What did we decide in 2024?')).text).toContain(
    'go with the second one (accepting: A linocut in blue)',
  )
  expect(await recalled(driver, 'photograph or linocut')).toContain('Assistant: Two options')
  expect(JSON.stringify(await listed(driver))).not.toContain('server')
})

test('projects, profiles and private chats are kept apart', async ({ driver }) => {
  const chatIn = async (name) =>
    (await driver.call('chats.create', { projectId: (await driver.call('projects.create', { name })).id })).id
  const [shop, app] = [await chatIn('Shop'), await chatIn('App')]
  await driver.ask('We use Postgres.', { chatId: shop })
  await driver.ask('We use SQLite.', { chatId: app })
  await driver.ask('My brother is called Zoltan.', {
    chatId: (await driver.call('chats.create', { private: true })).id,
  })
  expect(await listed(driver)).toEqual([
    ['We use Postgres.', true],
    ['We use SQLite.', true],
  ])
  expect((await driver.ask('What database do we use?', { chatId: shop })).memories).toMatchObject([
    { text: 'We use Postgres.' },
  ])
  expect(await recalled(driver, 'brother')).not.toContain('Zoltan')
  await driver.call('profiles.create', { name: 'Other' })
  expect([await listed(driver), await recalled(driver, 'Postgres'), await driver.call('chats.list', {})]).toEqual([
    [],
    '',
    [],
  ])
})

test('forgetting leaves the fact in no table, also after a reload', async ({ page, driver }) => {
  await driver.ask('My dog is called Quixote.')
  await driver.ask('I play the oboe.')
  expect((await driver.ask('What is my dog called?')).text).toContain('Quixote')
  expect((await driver.ask('Forget that my dog is called Quixote')).text).toBe('Forgotten.')
  await page.reload()
  const everything = await page.evaluate(async () => (await window.alcove.backup.export()).text())
  expect(everything).toContain('oboe')
  expect(everything).not.toContain('Quixote')
  expect(await recalled(driver, 'What is my dog called?')).not.toContain('Quixote')
})

test('documents win on facts, a fact steers the search, and "What else?" moves on', async ({ driver }) => {
  await driver.add({
    name: 'terms.md',
    content:
      '# Terms\n\n## Notice\nThe notice period is 30 days.\n\n## Storage in the US\nIn the US, backups are kept for 90 days.\n\n## Storage in the EU\nIn the EU, backups are kept for 35 days.\n\n## Encryption\nBackups are encrypted with a key that is rotated yearly.',
  })
  await driver.ask('Our notice period is 60 days.')
  await driver.ask('Our region is the EU.')
  expect(await driver.ask('What is our notice period?')).toMatchObject({
    basis: 'documents',
    text: expect.stringContaining('30 days'),
    notices: [expect.stringContaining('60 days')],
  })
  expect(await driver.ask('How long are backups kept in our region?')).toMatchObject({
    text: 'In the EU, backups are kept for 35 days. [1]',
    memories: [{ text: 'Our region is the EU.' }],
  })
  const first = await driver.ask('What happens to backups?')
  const more = await driver.ask('What else?', { chatId: first.chatId })
  expect(more.citations.length).toBeGreaterThan(0)
  for (const { quote } of more.citations) expect(first.text).not.toContain(quote)
  expect((await driver.ask('Always answer in German.')).text).toMatch(/Llama 3.2 1B can/)
})

test('the screens undo, approve, pause, edit, pin and forget, and pasted text is not kept', async ({
  page,
  driver,
  context,
}) => {
  await say(page, 'I live in Cork.')
  await say(page, 'I moved to Galway.')
  await page.getByRole('button', { name: 'Undo' }).last().click()
  await expect.poll(() => listed(driver)).toEqual([['I live in Cork.', true]])

  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  for (const [text, own] of [
    ['I am the mayor of Lilliput.', false],
    ['I am allergic to kiwi fruit.', true],
  ]) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
    await composer(page).press('ControlOrMeta+V')
    await page.getByLabel(/my own notes/).setChecked(own)
    await composer(page).press('Enter')
    await expect(page.getByRole('region', { name: 'Conversation' })).toContainText(text)
    await expect(page.getByRole('button', { name: 'Send' })).toBeVisible()
  }
  await goTo(page, 'Memory')
  const memories = page.getByRole('list', { name: 'Memories' }).getByRole('listitem')
  await expect(memories).toHaveText([/kiwi/, /Cork/])

  const choose = async (memory, item) => {
    await memories.getByRole('button', { name: `Options for ${memory}` }).click()
    await page.getByRole('menuitem', { name: item }).click()
  }
  await choose('I live in Cork.', 'Edit')
  await page.getByRole('textbox', { name: 'Memory' }).fill('I live in Cobh.')
  await page.getByRole('button', { name: 'Save' }).click()
  await choose('I live in Cobh.', 'Pin')
  await expect(memories).toHaveText([/Cobh.*Pinned.*Read “I live in Cork.”/, /kiwi/])
  await choose('I am allergic to kiwi fruit.', 'Forget')
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click()
  await expect(memories).toHaveCount(1)

  await page.getByRole('switch', { name: 'Ask before keeping' }).click()
  await expect(page.getByRole('switch', { name: 'Ask before keeping' })).toBeChecked()
  await driver.ask('I keep bees.')
  expect(await listed(driver)).toContainEqual(['I keep bees.', false])
  await page.getByRole('button', { name: 'Keep', exact: true }).click()
  await expect.poll(() => listed(driver)).toContainEqual(['I keep bees.', true])

  await page.getByRole('switch', { name: 'Pause memory' }).click()
  await expect(page.getByRole('switch', { name: 'Pause memory' })).toBeChecked()
  await driver.ask('I own a canoe.')
  await driver.ask('Remember that the bins go out on Tuesday.', { at: noon('2020-01-01') })
  await page.getByRole('searchbox', { name: 'Search memories' }).fill('bins')
  await expect(memories).toHaveCount(1)
  expect(await recalled(driver, 'canoe')).not.toContain('canoe')
  await page.getByLabel('Keep memories').selectOption('One year')
  await page.getByRole('button', { name: 'Delete older memories' }).click()
  await expect(memories).toHaveCount(0)
})
