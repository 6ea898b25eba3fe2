import { expect, test } from 'vitest'
import { testAssistant } from '../support/assistant.ts'

const node = (parent, role, text, time) => ({
  parent,
  message: { author: { role }, create_time: time, content: { parts: [text] } },
})
const conversation = (id) => ({
  id,
  title: `Trip ${id}`,
  current_node: 'kept',
  mapping: {
    root: { parent: null, message: null },
    system: node('root', 'system', 'rules', null),
    asked: node('system', 'user', `I flew to Oslo ${id} yesterday.`, Date.parse('2024-05-10T12:00') / 1000),
    kept: node('asked', 'assistant', 'The branch on screen', null),
    dropped: node('asked', 'assistant', 'A regenerated branch', 2e9),
  },
})
const exportOf = (...ids) => JSON.stringify(ids.map(conversation))

test('a ChatGPT export gives its current branch with its times, and relative dates resolve against them', async () => {
  const { alcove, call } = testAssistant()
  await alcove.chats.import(new File([exportOf('a')], 'conversations.json'))
  const at = Date.parse('2024-05-10T12:00')
  expect(await call('chats.messages', { chatId: 'imported-a' })).toMatchObject([
    { role: 'user', at },
    { text: 'The branch on screen', at },
  ])
  expect(await alcove.memory.list()).toMatchObject([
    { kind: 'episodic', period: { start: Date.parse('2024-05-09T00:00') } },
  ])
})

test('a cut file keeps what came before the cut, and the whole one adds only the rest', async () => {
  const { alcove } = testAssistant()
  await expect(alcove.chats.import(new File([exportOf('a', 'b').slice(0, -40)], 'cut.json'))).rejects.toMatchObject({
    code: 'damaged-file',
  })
  expect(await alcove.chats.import(new File([exportOf('a', 'b')], 'whole.json'))).toMatchObject({
    chats: 1,
    messages: 2,
  })
})

test('an import that a closed tab left is taken up again', async () => {
  const { alcove, host } = testAssistant()
  const { db, memory } = await host.workspace()
  await db.imports.add({ id: 'left', name: 'conversations.json', blob: new Blob([exportOf('a', 'b')]) })
  await memory.resume()
  expect([(await alcove.chats.list()).length, await db.imports.count()]).toEqual([2, 0])
})

test.each([
  ['', 'empty-file'],
  ['hello', 'unsupported-file'],
  ['{"a":1}', 'unsupported-file'],
  ['[{"a":1}]', 'unsupported-file'],
])('%j is refused as %s', async (content, code) => {
  await expect(testAssistant().alcove.chats.import(new File([content], 'x.json'))).rejects.toMatchObject({
    code,
    message: expect.stringContaining('x.json'),
  })
})
