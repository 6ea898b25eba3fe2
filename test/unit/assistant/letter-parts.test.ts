import { expect, test } from 'vitest'
import { referencesIn } from '#assistant/evidence/facts/references.ts'
import { foreignPairs, withoutBorrowed } from '#assistant/writing/drafts/borrowed.ts'
import { upToSignature, withAddressee, withRightParties } from '#assistant/writing/drafts/letter-parts.ts'
import { ADDITIONS, LETTERS } from '#assistant/writing/drafts/prompts.ts'

const letter = (to, from) => `Dear ${to},\n\nI accept.\n\nKind regards,\n${from}`

test.each([
  ['is right', ['Ms Orr', 'Gemma Reid'], ['sign off as Gemma'], ['Ms Orr', 'Gemma Reid']],
  ['swaps the parties', ['Gemma', 'Hartley Heating'], ['sign off as Gemma'], ['[name]', 'Gemma']],
  ['greets a reference', ['HP-22914', 'Gemma'], ['sign off as Gemma'], ['[name]', 'Gemma']],
  ['signs as the addressee', ['Tamsin Orr', 'Tamsin Orr, Manager'], [], ['Tamsin Orr', '[your name]']],
  ['leaves a known name blank', ['Tamsin', '[Your Name]'], ['my name is Ana Ruiz'], ['Tamsin', 'Ana Ruiz']],
  ['signs with a name from the document', ['Tamsin', 'Mo Pallister'], [], ['Tamsin', '[your name]']],
])('a letter that %s', (_, [to, from], sender, [rightTo, rightFrom]) => {
  expect(withRightParties(letter(to, from), sender, 'accept the quote', [])).toBe(letter(rightTo, rightFrom))
})

test.each([
  ['Sir or Madam', 'give notice', 'Tamsin Orr'],
  ['[name]', 'give notice', 'Tamsin Orr'],
  ['Mo Pallister', 'give notice', 'Tamsin Orr'],
  ['Landlord', 'email the landlord', 'Tamsin Orr'],
  ['Ms Orr', 'email the landlord', 'Ms Orr'],
  ['Mum', 'tell mum about the lease', 'Mum'],
])('"Dear %s" on "%s" greets %s', (greeted, request, right) => {
  const named = { text: 'Landlord: Tamsin Orr', addressee: 'Tamsin Orr' }
  expect(withAddressee(letter(greeted, 'Ana'), named, [request])).toBe(letter(right, 'Ana'))
})

test('a sentence that is about a worked example is dropped, unless the sources are about that too', () => {
  const written = 'Dear Jo,\n\nI am writing about my order. Two of them came with split legs. Please do so.\n\nAna'
  expect(withoutBorrowed(written, foreignPairs(LETTERS, 'Order of two lamps'))).toBe(
    'Dear Jo,\n\nI am writing about my order. Please do so.\n\nAna',
  )
  expect(withoutBorrowed(written, foreignPairs(LETTERS, 'two stools of my order came with their legs split'))).toBe(
    written,
  )
  expect(withoutBorrowed('I have paid a booking fee of £90.', foreignPairs(ADDITIONS, 'The fee is £90.'))).toBe('')
  expect(
    withoutBorrowed('I would like it to be collected soon.', foreignPairs(ADDITIONS, 'add that dogs are welcome')),
  ).toBe('')
  expect(withoutBorrowed('It is too high.', foreignPairs(LETTERS, 'complain about the bill'))).toBe('It is too high.')
})

test.each([
  ['Confirmation code: QX7T4M', ['QX7T4M']],
  ['Fridge, claim 4471906', ['4471906']],
  ['Account number: 83046621', ['83046621']],
  ['Policy HC-5520918 covers £1500000', ['HC-5520918']],
  ['Ring 01134960123 or +4411349601, VAT number 123456789, at LS21 2JQ', []],
])('the references in "%s"', (text, references) => {
  expect(referencesIn(text)).toEqual(references)
})

test.each(['Mr. Orr', 'Dr. A. Orr', 'Tamsin'])('a letter to %s is whole up to its signature', (to) => {
  expect(upToSignature(`${letter(to, 'Ana')}\n\nI hope this helps!`)).toBe(letter(to, 'Ana'))
  expect(upToSignature(`Dear ${to},\n\nI accept. Kind regards,\nAna`)).toBe(letter(to, 'Ana'))
})
