import { expect, test, vi } from 'vitest'
import { toAlcoveError } from '#shared/errors.ts'
import { createRuns } from '#tuning/lora/runs.ts'
import { deferred, testAssistant } from '../support/assistant.ts'
import { testBrowser } from '../support/browser.ts'
import { scriptedChat, stopWhen } from '../support/scripted-chat.ts'

test('a call that a restore in another tab overtakes says that it is busy, and the next one works', async () => {
  const [asked, restored, chat] = [deferred(), deferred(), scriptedChat()]
  const generate = (...input) => {
    asked.resolve()
    return restored.promise.then(() => chat.generate(...input))
  }
  const tab = testAssistant({ chat: async () => ({ ...chat, generate }) })
  const backup = await tab.alcove.backup.export()
  const answering = tab.say('Write a poem.', { modelOnly: true }).catch((error) => error)
  await asked.promise
  await tab.openTab().alcove.backup.restore(backup)
  restored.resolve()
  expect(toAlcoveError(await answering).code).toBe('busy')
  expect(await tab.alcove.chats.list()).toEqual([])
})

test('what a restore sets aside is told by its contents, also after going back', async () => {
  const { alcove, add, call } = testAssistant()
  const backup = await alcove.backup.export()
  await add('mine.txt', 'My own words.')
  await alcove.backup.restore(backup)
  const [own] = await call('backup.replaced')
  expect(own).toMatchObject({ counts: { documents: 1 }, restoredAt: undefined })
  await call('backup.goBack', own)
  expect(await call('backup.replaced')).toMatchObject([{ counts: { documents: 0 }, restoredAt: expect.any(Number) }])
  await expect(call('backup.dropReplaced', own)).rejects.toMatchObject({ code: 'not-found' })
  expect(await alcove.documents.list()).toHaveLength(1)
})

test('a profile can be renamed, every tab hears of it, and no two profiles or projects share a name', async () => {
  const tab = testAssistant()
  const other = tab.openTab()
  await tab.call('profiles.rename', { id: 'first', name: 'Ana' })
  expect(other.announced).toContain('profiles')
  await tab.call('profiles.create', { name: 'Ben' })
  await tab.call('projects.create', { name: 'Boat' })
  for (const [method, input] of [
    ['profiles.create', { name: ' ana ' }],
    ['profiles.rename', { id: 'first', name: 'BEN' }],
    ['projects.create', { name: 'boat' }],
  ])
    await expect(other.call(method, input)).rejects.toThrow(/called “\w+” already/)
  await tab.call('profiles.rename', { id: 'first', name: 'ANA' })
  expect((await other.call('profiles.list')).profiles.map(({ name }) => name)).toEqual(['ANA', 'Ben'])
})

test.each([
  ['profiles.create', { name: 'x'.repeat(61) }, 'A profile’s name can have at most 60 characters.'],
  ['settings.updateAnswers', { passages: 0 }, '“passages” must be at least 1.'],
  ['documents.search', { query: 7, limit: 1.5 }, '“query” must be text. “limit” must be a whole number.'],
  ['chats.ask', { chatId: 'any', text: ' ' }, 'The message is empty.'],
])('%s refuses bad input in plain words', async (method, input, message) => {
  await expect(testAssistant().call(method, input)).rejects.toMatchObject({ code: 'invalid-input', message })
})

test('a change to a persona is refused if another tab has changed that field, and only then', async () => {
  const { call } = testAssistant()
  const { id } = await call('personas.create', { name: 'Ada' })
  const write = (field, text) => call('personas.update', { id, change: { [field]: text }, from: { [field]: '' } })
  await write('manner', 'Dry')
  await write('scenario', 'A ship')
  await expect(write('manner', 'Warm')).rejects.toMatchObject({ code: 'busy' })
  expect(await call('personas.get', { id })).toMatchObject({ manner: 'Dry', scenario: 'A ship' })
})

test('a tuned persona’s model is not loaded, in any tab, until the answer that is being written has ended', async () => {
  const [writing, mayEnd, chat, events] = [deferred(), deferred(), scriptedChat(), []]
  async function generate(...input) {
    writing.resolve()
    await mayEnd.promise
    events.push('written')
    return chat.generate(...input)
  }
  const tab = testAssistant({
    chosenChat: async () => chat.model,
    chat: async () => ({ ...chat, generate }),
    namedChat: async () => events.push('loaded') && chat,
  })
  const other = tab.openTab()
  const { id: personaId } = await other.call('personas.create', { name: 'Ada' })
  Object.assign((await other.host.workspace()).tuning.adapters, {
    list: async () => [{ modelId: 'base' }],
    combine: async () => undefined,
  })
  const greet = async (options) =>
    other.call(
      'chats.ask',
      { chatId: (await other.call('chats.create', { personaId })).id, text: 'Hello there' },
      options,
    )

  const story = tab.say('Write a story.', { modelOnly: true })
  await writing.promise
  const waits = deferred()
  const greeting = greet({ onEvent: waits.resolve })
  await waits.promise
  // One that is stopped while it waits does not wait on.
  await greet(stopWhen(() => true)).catch(() => {})
  mayEnd.resolve()
  expect([(await story).text, (await greeting).text]).toEqual(['Very well.', 'Very well.'])
  expect(events).toEqual(['written', 'loaded'])
})

test('every tab sees a training run, does not start it twice, and can pause it', async () => {
  const { db } = await testAssistant().host.workspace()
  const browser = testBrowser()
  const [first, second] = [0, 1].map(() => createRuns({ db, ...browser, onTraining: () => {} }))
  await db.trainings.put({ personaId: 'ada' })
  const seen = async () => second.isRunning(await db.trainings.get('ada'))
  const train = vi.fn((signal) => new Promise((resolve) => signal.addEventListener('abort', resolve)))
  const running = first.run('ada', train)
  await vi.waitFor(() => expect(train).toHaveBeenCalled())
  expect(await seen()).toBe(true)
  await second.run('ada', train)
  await second.pause('ada')
  await running
  expect([await seen(), train.mock.calls.length]).toEqual([false, 1])

  // As a tab that was killed leaves it.
  await db.trainings.update('ada', { wanted: true })
  expect(await seen()).toBe(false)
})
