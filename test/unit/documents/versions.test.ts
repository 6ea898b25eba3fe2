import { expect, test } from 'vitest'
import { testAssistant } from '../support/assistant.ts'

async function threeVersions() {
  const assistant = testAssistant()
  const ids = []
  for (const days of [30, 60, 90]) ids.push((await assistant.add('terms.txt', `Notice is ${days} days.`)).id)
  const found = async () => (await assistant.alcove.documents.search('notice')).map(({ text }) => text).sort()
  const settle = (at, replace) => assistant.call('documents.settleVersion', { id: ids[at], replace })
  return { ...assistant, ids, found, settle }
}

test.each([[[2]], [[1, 2]], [[2, 1]]])('three versions, replaced in the order %j, are one document', async (order) => {
  const { alcove, ids, found, settle } = await threeVersions()
  for (const at of order) await settle(at, true)
  expect(await alcove.documents.list()).toMatchObject([{ id: ids[0], name: 'terms.txt' }])
  expect(await found()).toEqual(['Notice is 90 days.'])
  for (const id of ids) expect(await alcove.documents.read(id)).toEqual([{ text: 'Notice is 90 days.' }])
})

test('a version that the user chose to keep is not replaced', async () => {
  const { found, settle } = await threeVersions()
  await settle(1, false)
  await settle(2, true)
  expect(await found()).toEqual(['Notice is 30 days.', 'Notice is 90 days.'])
})

test('with the version between them removed, the newest replaces the oldest', async () => {
  const { alcove, ids, found, settle } = await threeVersions()
  await alcove.documents.remove(ids[1])
  await settle(2, true)
  expect(await found()).toEqual(['Notice is 90 days.'])
})

test('a chat that is limited to any version answers from the newest', async () => {
  const { call, say, ids, settle } = await threeVersions()
  const chats = await Promise.all(ids.map((id) => call('chats.create', { documentIds: [id] })))
  await settle(2, true)
  for (const chat of chats) expect((await say('How many days is the notice?', { chat })).text).toContain('90')
})

test('Replace keeps the id, the tags and a name that the user gave, and a bad file changes nothing', async () => {
  const { add, alcove, call } = testAssistant()
  const { id } = await add('terms.txt', 'Notice is 30 days.')
  await call('documents.rename', { id, name: ' My contract ' })
  await call('documents.tag', { ids: [id], add: ['Work', 'work', 'old'] })
  await call('documents.tag', { ids: [id], add: ['WORK'], remove: ['Old'] })
  await call('documents.replace', { id, file: new File(['Notice is 60 days.'], 'terms-2.txt') })
  await expect(call('documents.replace', { id, file: new File([], 'terms-3.txt') })).rejects.toMatchObject({
    code: 'empty-file',
  })
  await expect(call('documents.rename', { id, name: ' ' })).rejects.toMatchObject({ code: 'invalid-input' })
  expect(await alcove.documents.list()).toMatchObject([
    { id, name: 'My contract', fileName: 'terms-2.txt', tags: ['Work'] },
  ])
  expect(await alcove.documents.search('notice')).toMatchObject([
    { documentName: 'My contract', text: 'Notice is 60 days.' },
  ])
})

test('sums follow a table’s new version and new name', async () => {
  const { add, call, say } = testAssistant()
  const { id } = await add('costs.csv', 'Item,Cost\nNails,4\nScrews,9\nGlue,2')
  expect((await say('What is the total cost?')).text).toContain('15')
  await call('documents.replace', { id, file: new File(['Item,Cost\nNails,4\nScrews,9\nGlue,20'], 'costs.csv') })
  expect((await say('What is the total cost?')).text).toContain('33')
  await call('documents.rename', { id, name: 'Shed' })
  expect((await say('What is the total cost?')).citations[0].documentName).toBe('Shed')
})
