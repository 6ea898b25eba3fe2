import { expect, test } from 'vitest'
import { withRightParties } from '#assistant/writing/drafts/letter-parts.ts'

const letter = (to, from) => `Dear ${to},\n\nI accept.\n\nKind regards,\n${from}`

test.each([
  ['is right', ['Ms Orr', 'Gemma Reid'], ['sign off as Gemma'], ['Ms Orr', 'Gemma Reid']],
  ['swaps the parties', ['Gemma', 'Hartley Heating'], ['sign off as Gemma'], ['[name]', 'Gemma']],
  ['signs as the addressee', ['Tamsin Orr', 'Tamsin Orr, Manager'], [], ['Tamsin Orr', '[your name]']],
  ['leaves a known name blank', ['Tamsin', '[Your Name]'], ['my name is Ana Ruiz'], ['Tamsin', 'Ana Ruiz']],
  ['signs with a name from the document', ['Tamsin', 'Mo Pallister'], [], ['Tamsin', '[your name]']],
])('a letter that %s', (_, [to, from], sender, [rightTo, rightFrom]) => {
  expect(withRightParties(letter(to, from), sender, 'accept the quote', [])).toBe(letter(rightTo, rightFrom))
})
