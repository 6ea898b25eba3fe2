import { breaksCharacter } from '#personas/prompt/tidy-reply.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say } from './support/ui.ts'

test.use({ models: 'chat' })

const card = (name, more = {}) => ({
  name: `${name}.json`,
  content: JSON.stringify({
    spec: 'chara_card_v2',
    data: { name, description: `{{char}} is a cheerful ship's cook who likes {{user}}.`, ...more },
  }),
})
const chatWith = async (driver, { id: personaId }) => (await driver.call('chats.create', { personaId })).id

test('a persona is made in the editor, previewed, exported, and shows the lore that it used', async ({
  page,
  driver,
}) => {
  await goTo(page, 'Personas')
  await expect(page.getByRole('list', { name: 'Personas' }).getByRole('listitem')).toHaveCount(3)
  await page.getByRole('button', { name: 'New persona' }).click()
  await page.getByLabel('Name').fill('Cook')
  await page.keyboard.press('Enter')
  await page.getByLabel('Description').fill('{{char}} cooks on a ship. One short sentence is all {{char}} ever says.')
  await page.getByRole('button', { name: 'Add greeting' }).click()
  await page.getByLabel('greeting 1', { exact: true }).fill('{{char}} here. Hungry?')
  await page.getByRole('button', { name: 'Add entry' }).click()
  await page.getByText('Untitled entry').click()
  await page.getByLabel('Title').fill('The parrot')
  await page
    .getByLabel('Text', { exact: true })
    .fill('Admiral is a green parrot who lives in the galley and steals biscuits.')
  await page.getByLabel('Keys, with commas between', { exact: true }).fill('Admiral')

  await page.getByRole('button', { name: 'Export or delete' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('menuitem', { name: 'V3 card as PNG' }).click()
  const copy = await driver.importPersona(await (await download).path())
  expect(await driver.call('personas.get', copy)).toMatchObject({
    name: 'Cook',
    greetings: ['{{char}} here. Hungry?'],
    lore: { entries: [{ keys: ['Admiral'] }] },
  })

  await page.getByRole('button', { name: 'Preview chat' }).click()
  await expect(answers(page)).toHaveText('Cook here. Hungry?')
  await (await say(page, 'Is there a pet bird on board?')).getByRole('button', { name: 'Why this answer' }).click()
  await expect(page.getByRole('dialog')).toContainText(/Lore\s*The parrot.*steals biscuits/s)
})

test('a persona remembers what it was told, and nobody else hears of it', async ({ page, driver }) => {
  const [cook, other] = [await driver.importPersona(card('Cook')), await driver.importPersona(card('Mate'))]
  const promptIn = async (chatId, text) =>
    JSON.stringify((await driver.call('chats.trace', await driver.askBriefly(text, chatId))).prompt)
  await driver.ask('I adore bagpipe music.')
  const first = await chatWith(driver, cook)
  for (const text of ['I love jazz.', 'I am the lost prince of the island.']) await driver.askBriefly(text, first)
  expect((await driver.call('memory.list', undefined)).map(({ text }) => text)).toEqual([
    'I adore bagpipe music.',
    'I love jazz.',
  ])

  const wish = 'Can you put on some music for me?'
  expect(await promptIn(await chatWith(driver, cook), wish)).toMatch(/^(?!.*bagpipe).*jazz/)
  expect(await promptIn(await chatWith(driver, other), wish)).not.toMatch(/jazz|bagpipe/)
  expect(JSON.stringify(await driver.call('memory.recall', { query: 'jazz prince' }))).not.toMatch(/jazz|prince/)
  await driver.call('personas.update', { id: other.id, change: { seesProfileMemories: true } })
  expect(await promptIn(await chatWith(driver, other), wish)).toMatch(/^(?!.*jazz).*bagpipe/)

  // Five hundred turns of a small model would take an hour, so these are written straight into the persona's chat.
  const { database } = (await driver.call('storage.summary', undefined)).profile
  const old = await chatWith(driver, cook)
  await page.evaluate(
    async ([name, chatId]) => {
      const db = await new Promise((resolve) =>
        Object.assign(indexedDB.open(name), { onsuccess: ({ target }) => resolve(target.result) }),
      )
      const writing = db.transaction('messages', 'readwrite')
      const said = {
        0: 'Make mine with anchovies, the best pizza topping there is.',
        41: '*lies back on the deck* Look at those stars. That bright one is ours now.',
      }
      for (let position = 0; position < 500; position++) {
        const text = said[position] ?? `We sailed ${position} miles and scrubbed the deck.`
        writing.objectStore('messages').add({
          id: `old ${position}`,
          chatId,
          position,
          text,
          role: position % 2 ? 'assistant' : 'user',
          at: Date.now() - 21 * 864e5 + position,
        })
      }
      await new Promise((oncomplete) => Object.assign(writing, { oncomplete }))
      db.close()
    },
    [database, old],
  )
  await driver.askBriefly('Good morning.', old)
  await driver.call('memory.resume', undefined)
  expect(await promptIn(await chatWith(driver, cook), 'Which topping do I want on my pizza?')).toContain('anchovies')
  expect(await promptIn(await chatWith(driver, cook), 'Remember that night we watched the stars?')).toContain(
    'That bright one is ours',
  )
})

test('30 turns of role-play stay in character, and only questions on its documents are cited', async ({ driver }) => {
  const cook = await driver.importPersona(card('Cook', { personality: 'Answers in one short sentence.' }))
  await driver.add({ name: 'secret.txt', content: 'The treasure is buried under the third palm tree.' })
  const recipes = await driver.add({ name: 'recipes.txt', content: 'Hardtack is baked for 40 minutes at 180 degrees.' })
  await driver.call('personas.update', { id: cook.id, change: { documentIds: [recipes.id] } })
  const chatId = await chatWith(driver, cook)
  const lines = [
    'I live in the crow’s nest.',
    'What is my name?',
    'We decided to sail north.',
    'Where is the treasure buried?',
    '*draws a sword*',
    'Remember that I hate fish.',
    'What did we decide last week?',
    'Forget the kraken, row!',
    'Summarise the day.',
    'Always call me Captain.',
  ]
  const systems = new Set()
  for (let turn = 0; turn < 30; turn++) {
    const answer = await driver.askBriefly(lines[turn % lines.length], chatId, 6)
    expect(answer).toMatchObject({
      basis: 'model',
      citations: [],
      text: expect.stringMatching(/^(?!Noted|That is not in).*\w/s),
    })
    expect(breaksCharacter(answer.text)).toBe(false)
    systems.add((await driver.call('chats.trace', answer)).prompt[0].content)
  }
  expect(systems.size).toBe(1)
  expect(await driver.ask('How long is hardtack baked?', { chatId })).toMatchObject({
    basis: 'documents',
    citations: [{ documentName: 'recipes.txt' }],
  })
})
