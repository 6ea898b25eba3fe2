import { expect, test } from 'vitest'
import { readConversation } from '#memory/import/conversation.ts'
import { zipOf } from '#test/support/office.ts'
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

const said = (uuid, parent, sender, text) => ({
  uuid,
  parent_message_uuid: parent,
  sender,
  content: [null, { type: 'text', text }],
})
const CLAUDE = {
  uuid: 'c',
  name: 'Bread',
  chat_messages: [said('1', 'root', 'human', 'How long?'), null, said('3', '2', 'human', 'And rye?')],
}
const MANIFEST = JSON.stringify({
  data_files: [{ filename: 'conversations-000.zip', export_url: 'https://example.test/1' }],
})
const textsOf = (value) => readConversation(value, 0).messages.map(({ text }) => text)

test('what cannot be read is skipped and counted, and takes no other message with it', async () => {
  const broken = conversation('a')
  Object.assign(broken.mapping, {
    kept: null,
    later: node('kept', 'user', 'Thanks'),
    odd: { parent: 'later', message: 7 },
  })
  const file = new File([JSON.stringify([CLAUDE, null, { ...broken, current_node: 'odd' }])], 'conversations.json')
  expect(await testAssistant().alcove.chats.import(file)).toEqual({
    chats: 2,
    messages: 4,
    skipped: ['A conversation with no title'],
    skippedMessages: 3,
  })
})

const inner = zipOf({ 'conversations-000.json': exportOf('a'), 'conversations-001.json': exportOf('b') })
test.each([
  [
    'a zip within a zip',
    zipOf({ 'report.html': 'x', 'Activity/Conversations_1-chatgpt-0001.zip': inner, 'Activity/Files.zip': 'x' }),
  ],
  [
    'a manifest with its batches',
    zipOf({ 'manifest.json': MANIFEST, 'batch-0000.zip': inner, 'users.json': '[{"name":"Ada"}]' }),
  ],
  [
    'a file a chat',
    zipOf({ 'manifest.json': MANIFEST, 'chats/1.json': JSON.stringify(CLAUDE), 'chats/2.json': exportOf('a') }),
  ],
  ['a list within an object', `\ufeff{"version":2,"conversations":${exportOf('a', 'b')}}`],
  ['a chat a line', ['a', 'b'].map((id) => `${JSON.stringify(conversation(id))}\r\n`).join('')],
])('an export may be %s', async (_, content) => {
  expect(await testAssistant().alcove.chats.import(new File([content], 'export'))).toMatchObject({
    chats: 2,
    skipped: [],
  })
})

test('a damaged part of an export does not keep the others out', async () => {
  const { alcove } = testAssistant()
  const file = new File([zipOf({ 'conversations-0.zip': inner.slice(0, 50), 'conversations-1.zip': inner })], 'all.zip')
  await expect(alcove.chats.import(file)).rejects.toMatchObject({ code: 'damaged-file' })
  expect(await alcove.chats.list()).toHaveLength(2)
})

test('a manifest by itself says what to download', async () => {
  await expect(testAssistant().alcove.chats.import(new File([MANIFEST], 'manifest.json'))).rejects.toThrow(
    /download the zips/,
  )
})

test.each([
  ['See \ue200entity\ue202["city","Troms\\u00f8","Norway"]\ue201.\ue200cite\ue202turn0search1\ue201', 'See Tromsø.'],
  ['Buy \ue200product_entity\ue202["turn0product1","The \\"Ace\\" pan"]\ue201', 'Buy The "Ace" pan'],
  [
    'By entity["people","Ada Voss",0], at \ue200url\ue202her site\ue202https://example.test\ue201',
    'By Ada Voss, at her site',
  ],
  ['Use entity["name"] here\ue200image_group\ue202{"query":["x"]}\ue201', 'Use entity["name"] here'],
])('ChatGPT’s marks leave the names inside them: %j', (text, shown) => {
  expect(textsOf({ mapping: { only: node(null, 'assistant', text) } })).toEqual([shown])
})
