import { describe, expect, test } from 'vitest'
import { inProject } from '#shared/scope.ts'
import { realAssistant, textsOf } from '../support/real-assistant.ts'
import { scriptedChat, stopWhen } from '../support/scripted-chat.ts'

describe.each([{ private: false }, { private: true }])('with private: $private', (options) => {
  test('answering again keeps each earlier answer with its trace, even if it is stopped', async () => {
    const { ask, call, newChat } = realAssistant({ chat: scriptedChat(['First poem.', 'Second poem, far longer.']) })
    const chatId = await newChat(options)
    const first = await ask('Write a poem about rain.', { chatId, modelOnly: true })
    const exchange = () => call('chats.messages', { chatId })
    const shown = async () => exchange().then(([{ otherReplies = [] }, { text }]) => [text, textsOf(otherReplies)])
    const [{ id: messageId }] = await exchange()
    const again = (more, input) => call('chats.askAgain', { chatId, messageId, modelOnly: true, ...input }, more)

    await again(stopWhen(() => true)).catch(() => {})
    expect(await shown()).toEqual(['First poem.', []])
    await again(stopWhen(({ answer }) => answer?.text === 'Second'))
    expect(await shown()).toEqual(['Second', ['First poem.']])
    await call('chats.showReply', { chatId, messageId, replyId: first.messageId })
    expect(await shown()).toEqual(['First poem.', ['Second']])
    expect(await call('chats.trace', first)).toMatchObject({ draft: 'First poem.' })

    await again({}, { text: 'Write a poem about snow.' })
    expect(await shown()).toEqual(['Second poem, far longer.', []])
  })
})

test('forgetting reaches the answers that are not shown', async () => {
  const { ask, call, alcove } = realAssistant({ chat: scriptedChat(['I cannot say.']) })
  await ask('My locker code is 4471.')
  const { chatId } = await ask('What is my locker code?')
  const [{ id: messageId }] = await call('chats.messages', { chatId })
  await call('chats.askAgain', { chatId, messageId, modelOnly: true })
  expect(JSON.stringify((await call('chats.messages', { chatId }))[0])).toContain('4471')
  await alcove.memory.forget((await alcove.memory.list())[0].id)
  expect(await (await alcove.backup.export()).text()).not.toMatch(/\b4471\b(?!-)/)
})

test('a chat takes its notes into a project, and leaves what other chats had said', async () => {
  const { ask, call, converse } = realAssistant()
  await converse('I live in Leeds.', 'I keep bees.')
  const { chatId } = await converse('I live in York now.', 'I keep bees.', 'My locker code is 4471.')
  const { id: projectId } = await call('projects.create', { name: 'Move' })
  await call('chats.update', { id: chatId, change: { projectId } })
  const outside = await call('memory.list', { scope: inProject(undefined) })
  expect(outside.map(({ text, current, repeats }) => [text, current, repeats])).toEqual([
    ['I live in Leeds.', true, []],
    ['I keep bees.', true, []],
  ])
  expect((await ask('What is my locker code?')).text).not.toContain('4471')
  expect((await ask('What is my locker code?', { chatId })).text).toContain('4471')
})

test('a project’s file answers in its project and across projects, and nowhere else', async () => {
  const { ask, call, newChat, alcove } = realAssistant()
  const { id: projectId } = await call('projects.create', { name: 'Boat' })
  await call('documents.add', {
    scope: inProject(projectId),
    file: new File(['The ferry leaves at 7:40.'], 'ferry.txt'),
  })
  const knows = async (chatId) => (await ask('When does the ferry leave?', { chatId })).basis === 'documents'
  const chats = [await newChat(), await newChat({ projectId }), (await alcove.chats.create()).id]
  expect([await knows(chats[0]), await knows(chats[1]), await knows(chats[2])]).toEqual([false, true, true])
})
