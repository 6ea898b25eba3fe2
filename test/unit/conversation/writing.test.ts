import { expect, test } from 'vitest'
import { makePdf } from '#test/support/pdf.ts'
import { HANDBOOK } from '#test/support/samples.ts'
import { realAssistant } from '../support/real-assistant.ts'
import { scriptedChat, stopWhen } from '../support/scripted-chat.ts'

const LEASE = [
  '8. The tenant pays for water.',
  '9. The landlord mends the roof within ten days.',
  '10. No pets are allowed.',
]

test.each([
  ['Quiz me on chapter 3', /Chapter 3 History\s+Ann Leigh/, /shipping|warranty/i],
  ['Draft a letter from clause 9', /9\. The landlord mends the roof within ten days\./, /water|pets/],
])('"%s" gives the model that part and no other', async (request, part, others) => {
  const { add, ask, call } = realAssistant({ chat: scriptedChat(undefined, { kind: 'large' }) })
  await add('handbook.md', HANDBOOK)
  await add('lease.pdf', await makePdf([LEASE]))
  const answer = await ask(request)
  const sent = (await call('chats.trace', answer)).prompt.at(-1).content
  expect(answer.basis).toBe('model')
  expect(sent).toContain(request)
  expect(sent).toMatch(part)
  expect(sent).not.toMatch(others)
})

test('a stopped answer keeps what was written, and is stored as stopped', async () => {
  const { ask, call } = realAssistant({ chat: scriptedChat(['Once there was a whale who swam to the pole.']) })
  const { chatId, ...answer } = await ask(
    'Write a very long story about a whale.',
    stopWhen((draft) => draft.answer?.text.endsWith('whale')),
  )
  expect(answer).toMatchObject({ stopped: true, text: 'Once there was a whale' })
  expect((await call('chats.messages', { chatId })).at(-1)).toMatchObject({
    text: answer.text,
    answer: { stopped: true },
  })
})
