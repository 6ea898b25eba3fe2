import { expect, test } from 'vitest'
import { isAboutAnother } from '#assistant/evidence/gate.ts'
import { isNearByChance } from '#assistant/evidence/near-by-chance.ts'

const QUESTION = 'Who designed the Forth Bridge?'
const TEXTS = [
  'Gaudí designed churches.',
  'A bridge spans the Douro.',
  'Coco Chanel made suits.',
  'Rivers flood in spring.',
]
const passagesWith = (change = () => ({})) =>
  TEXTS.map((text, at) => ({
    text,
    documentId: `${at}`,
    documentName: `Note ${at}.md`,
    headings: [],
    relevance: -5,
    ...change(at),
  }))

test('scattered passages of a large library are near a named thing by chance', () => {
  expect(isNearByChance(QUESTION, passagesWith(), 500)).toBe(true)
})

test.each([
  ['the library is small', QUESTION, passagesWith(), 50],
  ['nothing is named', 'Who designed the bridge?', passagesWith(), 500],
  ['a document has that name', QUESTION, passagesWith((at) => at === 3 && { documentName: 'Forth Bridge.pdf' }), 500],
  ['one document keeps coming up', QUESTION, passagesWith((at) => at > 0 && { documentId: 'same' }), 500],
  [
    'the documents are of one kind',
    QUESTION,
    passagesWith((at) => ({ text: `Bridge ${at} was designed and inspected.` })),
    500,
  ],
])('but not when %s', (_, question, passages, count) => {
  expect(isNearByChance(question, passages, count)).toBe(false)
})

test.each([
  ['names it in passing', 'Trains cross the Forth Bridge.', -3, true],
  ['lacks the name', 'Eiffel designed the Garabit Bridge.', 2, true],
  ['names it and seems to answer', 'The Forth Bridge is the work of Fowler.', 2, false],
])('a passage that %s', (_, text, relevance, aboutAnother) => {
  expect(isAboutAnother(QUESTION, passagesWith(() => ({ text, relevance }))[0])).toBe(aboutAnother)
})
