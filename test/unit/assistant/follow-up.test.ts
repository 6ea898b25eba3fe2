import { expect, test } from 'vitest'
import { followUpOf } from '#assistant/documents/follow-up.ts'

test.each([
  ['What is the rent in Malmö?', 'And in Umeå?', 'What is the rent in Umeå?'],
  ['Where is the café?', 'When does it open?', 'When does café open?'],
  ['When is the Brontë tour?', 'Is there a café?', 'Is there a café (Brontë)?'],
  ['渡轮几点出发？', '票价是多少？', '票价是多少 (渡轮几点出发)?'],
])('after %s, %s keeps its last letters', (before, text, inFull) => {
  const history = [{ text: before }, { answer: { basis: 'documents', citations: [] } }]
  expect(followUpOf(text, history).text).toBe(inFull)
})
