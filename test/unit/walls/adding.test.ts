import { expect, test, vi } from 'vitest'
import { inProject } from '#shared/scope.ts'
import { deferred, inProcess, testAssistant } from '../support/assistant.ts'
import { wordEmbedder } from '../support/word-embedder.ts'

const stuckReader = () => inProcess({ read: () => new Promise(() => {}) })
const namesIn = async ({ call }) => (await call('documents.list')).map(({ name }) => name)
const arrivalsIn = async ({ call }) => (await call('documents.activity')).arrivals
const untilReading = (tab) => vi.waitFor(async () => expect((await arrivalsIn(tab))[0]?.state).toBe('reading'), 20_000)
const storedIn = async ({ host }) => (await host.workspace()).db.arrivals.toArray()

test('files that a switch of profile interrupts are added to their own profile and project when it is next opened', async () => {
  const slow = testAssistant({}, { launch: stuckReader })
  const scope = inProject((await slow.call('projects.create', { name: 'Boat' })).id)
  const adding = ['a', 'b', 'c'].map((name) =>
    slow.call('documents.add', { scope, file: new File([`Text ${name}`], `${name}.txt`) }).catch(({ code }) => code),
  )
  await untilReading(slow)
  await slow.call('documents.dismiss', { arrivalId: (await arrivalsIn(slow))[1].id })
  await slow.call('profiles.create', { name: 'Work' })
  expect(await Promise.all(adding)).toEqual(['busy', expect.stringMatching(/cancelled|busy/), 'busy'])
  expect([await namesIn(slow), await arrivalsIn(slow)]).toEqual([[], []])

  const next = slow.openTab()
  await next.call('profiles.activate', { id: 'first' })
  await next.call('documents.resume')
  expect(await next.call('documents.list')).toMatchObject([
    { name: 'a.txt', projectId: scope.projectId },
    { name: 'c.txt', projectId: scope.projectId },
  ])
  expect(await storedIn(next)).toEqual([])
})

test('a password is not stored with a waiting file, and a file that never gets read is given up', async () => {
  const tab = testAssistant({}, { launch: stuckReader })
  tab.alcove.documents.add(new File(['Words'], 'big.txt'), { password: 'sesame' }).catch(() => {})
  for (let restarts = 0; restarts <= 3; restarts++) {
    await vi.waitFor(async () => expect(await storedIn(tab)).toMatchObject([{ restarts }]), 20_000)
    expect(JSON.stringify(await storedIn(tab))).not.toContain('sesame')
    await tab.host.profileChanged()
  }
  await tab.call('documents.resume')
  expect(await arrivalsIn(tab)).toMatchObject([
    { state: 'failed', error: { message: expect.stringContaining('big.txt') } },
  ])
  expect(await storedIn(tab)).toEqual([])
})

test('a failure is not stored, and leaves the list when the file is added in good order', async () => {
  const tab = testAssistant()
  await expect(tab.add('notes.txt', '')).rejects.toMatchObject({ code: 'empty-file' })
  expect([await storedIn(tab), await arrivalsIn(tab)]).toMatchObject([[], [{ state: 'failed' }]])
  await tab.add('notes.txt', 'Now it has words.')
  expect(await arrivalsIn(tab)).toEqual([])
})

test('removing a file, in any tab, ends its indexing and cancels its adding', async () => {
  const [begun, removed, words] = [deferred(), deferred(), wordEmbedder()]
  let embedded = 0
  async function embed(texts) {
    begun.resolve()
    await removed.promise
    embedded += texts.length
    return words.embed(texts)
  }
  const tab = testAssistant({ embedder: async () => ({ ...words, embed }) })
  const parts = Array.from({ length: 200 }, (_, at) => `# Part ${at}\n\n${`Pump ${at} needs oil. `.repeat(50)}`)
  const adding = tab.add('pumps.md', parts.join('\n\n')).catch(({ code }) => code)
  await begun.promise
  const [{ id, passageCount }] = await tab.call('documents.list')
  await tab.openTab().call('documents.remove', { id })
  removed.resolve()
  expect(await adding).toBe('cancelled')
  expect(embedded).toBeLessThan(passageCount / 4)
  await tab.add('tiny.txt', 'The ferry leaves at 7:40.')
  expect(await namesIn(tab)).toEqual(['tiny.txt'])
  expect(await (await tab.host.workspace()).db.vectorBlocks.count()).toBe(1)
})

test('a chat that was limited to a removed file searches as if it had chosen none', async () => {
  const { add, call, say } = testAssistant()
  const [old] = [await add('old.txt', 'Nothing much.'), await add('ferry.txt', 'The ferry leaves at 7:40.')]
  const chat = await call('chats.create', { documentIds: [old.id] })
  await call('documents.remove', old)
  expect((await call('chats.get', chat)).documentIds).toBeUndefined()
  expect((await say('When does the ferry leave?', { chat })).text).toContain('7:40')
})

test('nothing that was worked out from a deleted file or chat stays in memory', async () => {
  const tab = testAssistant()
  const sheet = await tab.add('costs.csv', 'Item,Cost\nRope,4\nPaint,9')
  const chat = await tab.call('chats.create', {})
  const { tables, memory } = await tab.host.workspace()
  const kept = async () => [(await tables.of([sheet]))[0], await (await memory.reader()).gist('the safe code is 4471')]
  const [table, gist] = await kept()
  expect((await kept()).map((again) => again === table || again === gist)).toEqual([true, true])

  const other = tab.openTab()
  await other.call('chats.remove', chat)
  await vi.waitFor(async () => expect((await kept())[1]).not.toBe(gist))
  await other.call('documents.remove', sheet)
  await vi.waitFor(async () => expect((await kept())[0]).toBeUndefined())
})
