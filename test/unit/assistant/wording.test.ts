import { expect, test } from 'vitest'
import { AlcoveError } from '#shared/errors.ts'
import { testAssistant } from '../support/assistant.ts'

const QUOTE = 'Every morning the island ferry leaves the north pier at 7:40.'

async function answerWith(grounding, written) {
  const model = { name: 'Scripted', kind: 'small', contextTokens: 2048, languages: ['en'] }
  const generate = async (_, { onText }) => {
    if (written instanceof Error) throw written
    onText(written)
    return { text: written, finish: 'end' }
  }
  const assistant = testAssistant({
    chosenChat: async () => model,
    chat: async () => ({ model, generate, countTokens: async () => 50 }),
  })
  await assistant.call('settings.updateAnswers', { grounding })
  await assistant.add('ferry.txt', QUOTE)
  return assistant.say('When does the island ferry leave?')
}

test('by default a small model is not asked', async () => {
  expect((await answerWith('auto', 'The ferry leaves at 7:40.')).text).toBe(`${QUOTE} [1]`)
})

test('checked wording is shown only when the quote supports it', async () => {
  expect(await answerWith('checked', 'The ferry leaves at 7:40.')).toMatchObject({
    text: 'The ferry leaves at 7:40. [1]',
    citations: [{ quote: QUOTE }],
  })
  expect((await answerWith('checked', 'The ferry leaves at 9:15.')).text).toBe(`${QUOTE} [1]`)
})

test('free wording is shown, and marked where nothing supports it', async () => {
  expect(await answerWith('marked', 'The ferry leaves at 7:40. Tickets cost $5.')).toMatchObject({
    text: 'The ferry leaves at 7:40. [1] Tickets cost $5.',
    unsupported: ['Tickets cost $5.'],
  })
})

test('when the model fails, the quote stands and says why', async () => {
  expect(await answerWith('checked', new AlcoveError('model-failed', 'No memory.'))).toMatchObject({
    text: `${QUOTE} [1]`,
    notices: [expect.stringContaining('No memory.')],
  })
})
