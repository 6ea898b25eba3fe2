import { readFileSync } from 'node:fs'
import { Dexie } from 'dexie'
import { describe, expect, test } from 'vitest'
import { BACKED_UP, BACKUP_VERSION } from '#storage/backup/format.ts'
import { MIGRATIONS } from '#storage/migrations.ts'
import { openProfiles } from '#storage/profiles.ts'
import { readUpdates } from '#tuning/peft/weights.ts'
import { testAssistant } from '../support/assistant.ts'

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
const backupOf = (version) => new Blob([fixture(`backup-v${version}.backup`)])

const STORED_UPDATE = {
  layer: 6,
  projection: 'down_proj',
  rank: 1,
  a: Float32Array.of(1, 2, 3),
  b: Float32Array.of(4, 5),
}

/** What every fixture holds. */
async function expectWhole({ alcove, call, host, say }, version) {
  const [{ id }] = await alcove.documents.list()
  expect(await (await call('documents.original', { id })).text()).toBe('The ferry leaves at 7:40.')
  expect((await alcove.memory.list()).map(({ text, current }) => [text, current])).toEqual([
    ['I live in Bern.', false],
    ['I moved to Basel.', true],
  ])
  expect((await alcove.chats.list()).map(({ title }) => title)).toContain('When does the ferry leave?')
  const chats = await (await host.workspace()).db.chats.toArray()
  if (version < 3) expect(chats.filter(({ projectId, everyProject }) => !projectId && !everyProject)).toEqual([])
  const cook = (await call('personas.list')).find(({ name }) => name === 'Cook')
  const adapters = await call('adapters.list', { personaId: cook.id })
  const updates = await Promise.all(adapters.map(({ weights }) => readUpdates(weights)))
  expect(updates.flat()).toEqual(version < 2 ? [] : [STORED_UPDATE])
  const [notes, folders] = [await alcove.notebook.list(), await alcove.folders.list()]
  expect(notes).toMatchObject(version < 3 ? [] : [{ markdown: 'Take a coat. [1]', citations: [{ documentId: id }] }])
  expect(folders).toMatchObject(version < 3 ? [] : [{ name: 'Papers', documentCount: 1 }])
  expect((await say('When does the ferry leave?')).text).toBe('The ferry leaves at 7:40. [1]')
}

// A new version has no fixture at first, so these fail until it does. Opening the oldest runs every migration.
test.each(MIGRATIONS.map(({ version }) => version))('a database of version %i opens whole', async (version) => {
  const { stores, rows } = JSON.parse(fixture(`database-v${version}.json`), (_, value) =>
    value?.blobText === undefined ? value : new Blob([Buffer.from(value.blobText, value.encoding)]),
  )
  expect(stores).toEqual(Object.assign({}, ...MIGRATIONS.slice(0, version).map((migration) => migration.stores)))
  const profiles = openProfiles(crypto.randomUUID())
  const old = new Dexie((await profiles.active()).database)
  old.version(version).stores(stores)
  for (const [table, content] of Object.entries(rows)) await old.table(table).bulkAdd(content)
  old.close()
  await expectWhole(testAssistant({}, { profiles }), version)
})

test.each(Array.from({ length: BACKUP_VERSION }, (_, at) => at + 1))(
  'a backup of version %i restores whole, and survives another round',
  async (version) => {
    const assistant = testAssistant()
    await assistant.alcove.backup.restore(backupOf(version))
    await assistant.alcove.backup.restore(await assistant.alcove.backup.export())
    await expectWhole(assistant, version)
  },
)

test('every table is backed up, can be rebuilt, belongs to this browser, or holds unfinished work', async () => {
  const { db } = await testAssistant().host.workspace()
  expect(
    db.tables
      .map(({ name }) => name)
      .filter((name) => !BACKED_UP.includes(name))
      .sort(),
  ).toEqual([
    'arrivals',
    'folderHandles',
    'imports',
    'keywordBlocks',
    'overviews',
    'passages',
    'trainings',
    'vectorBlocks',
  ])
})

describe('a bad backup changes nothing', () => {
  const text = fixture('backup-v1.backup').toString()
  test.each([
    ['cut in a row', text.slice(0, 900), 'damaged-file'],
    ['cut before its end', text.slice(0, text.lastIndexOf('{"end"')), 'damaged-file'],
    ['altered', text.replace('7:40', '7:41'), 'damaged-file'],
    ['from a newer release', text.replace('"version":1', '"version":99'), 'unsupported-file'],
    ['something else', 'hello', 'unsupported-file'],
  ])('%s', async (_, content, code) => {
    const { alcove, add } = testAssistant()
    await add('mine.txt', 'Mine.')
    const before = await Dexie.getDatabaseNames()
    await expect(alcove.backup.restore(new Blob([content]))).rejects.toMatchObject({ code })
    expect(await alcove.documents.list()).toMatchObject([{ name: 'mine.txt' }])
    expect(await Dexie.getDatabaseNames()).toEqual(before)
  })
})
