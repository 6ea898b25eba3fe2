import { seededRandom } from '#shared/random.ts'
import { expect, test } from '#test/support/test.ts'

const KILLS = 20

/** In the page: does one kind of work over and over, and reports each piece that the app confirms. */
async function work([kind, round]) {
  const { documents, chats, backup } = window.alcove
  const jobs = {
    index: async (name) =>
      documents.add(
        new File(
          [
            Array.from(
              { length: 6 },
              (_, at) => `Part ${at} of ${name}. ${'The pump needs oil every spring. '.repeat(12)}`,
            ).join('\n\n'),
          ],
          name,
        ),
      ),
    answer: async (name) => chats.ask((await chats.create()).id, `${name}: when does the pump need oil?`),
    import: async (name) =>
      chats.import(
        new File(
          [
            JSON.stringify(
              Array.from({ length: 5 }, (_, at) => ({
                uuid: `${name} ${at}`,
                name,
                chat_messages: ['human', 'assistant', 'human'].map((sender) => ({ sender, text: `Words of ${name}` })),
              })),
            ),
          ],
          'export.json',
        ),
      ),
    restore: async () => backup.restore(await backup.export()),
  }
  for (let count = 0; ; count++) {
    const name = `${kind}-${round}-${count}`
    await window.started()
    await jobs[kind](name)
    await window.confirmed({ kind, name })
  }
}

async function expectWhole({ call }, confirmed) {
  await call('documents.resume', undefined)
  await expect.poll(() => call('chats.importProgress', undefined)).toBeUndefined()
  const [documents, chats] = [await call('documents.list', undefined), await call('chats.list', {})]
  for (const document of documents) expect(await call('documents.passages', document)).toHaveLength(6)
  expect((await call('documents.activity', undefined)).indexing).toEqual([])
  expect(await call('documents.search', { query: 'pump', limit: 10_000 })).toHaveLength(documents.length * 6)
  const sizes = await Promise.all(chats.map(async ({ id }) => (await call('chats.messages', { chatId: id })).length))
  const sizesOf = (prefix) => sizes.filter((_, at) => chats[at].title.split(':')[0] === prefix)
  expect(sizes.filter((size, at) => chats[at].id.startsWith('imported') && size !== 3)).toEqual([])
  for (const { kind, name } of confirmed) {
    if (kind === 'index') expect(documents.filter((document) => document.name === name)).toHaveLength(1)
    if (kind !== 'index' && kind !== 'restore') expect(sizesOf(name)).toEqual(kind === 'answer' ? [2] : [3, 3, 3, 3, 3])
  }
}

test(`${KILLS} kills during indexing, answering, importing and restoring lose nothing confirmed and leave nothing half-written`, async ({
  app,
  driver,
}) => {
  const random = seededRandom(7)
  const confirmed = []
  for (let round = 0; round < KILLS; round++) {
    const kind = ['index', 'answer', 'import', 'restore'][round % 4]
    let starts = 0
    await app.page.exposeFunction('started', () => starts++)
    await app.page.exposeFunction('confirmed', (piece) => confirmed.push(piece))
    const working = app.page.evaluate(work, [kind, round]).catch((error) => error)
    await expect.poll(() => starts, { intervals: [20] }).toBeGreaterThan(kind === 'restore' ? 0 : 1)
    await app.page.waitForTimeout(random() * (kind === 'restore' ? 300 : 600))
    await app.restart({ kill: true })
    expect(String(await working)).toMatch(/closed|crashed/)
    await expectWhole(driver, confirmed)
  }
  expect(confirmed.length).toBeGreaterThanOrEqual(15)
})
