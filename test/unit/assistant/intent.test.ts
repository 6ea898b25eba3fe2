import { expect, test } from 'vitest'
import { intentOf } from '#assistant/turn/intent.ts'

test.each([
  ['How are you?', true],
  ['What Is Your Name?', true],
  ['Who are You?', true],
  ['Who sang With You?', false],
  ['When was Lin You born?', false],
  ['Can you tell me when the ferry leaves?', false],
])('%s is addressed to the assistant as a person: %s', (message, chatter) => {
  expect(intentOf(message).chatter).toBe(chatter)
})
