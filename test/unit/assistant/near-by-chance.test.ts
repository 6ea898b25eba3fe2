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

function byChance({ text = QUESTION, change, others = 500 }) {
  const documents = Object.entries({ short: 3, long: 30, others }).map(([id, passageCount]) => ({ id, passageCount }))
  return isNearByChance({ text, documents }, passagesWith(change))
}

test.each([
  ['they are scattered', {}],
  ['the name follows initials', { text: 'Who was I. K. Brunel?' }],
  ['a document has part of the name', { change: (at) => at === 3 && { documentName: 'Forth.pdf' } }],
  ['a short document without the name keeps coming up', { change: (at) => at > 0 && { documentId: 'short' } }],
])('passages of a large library are near a named thing by chance when %s', (_, situation) => {
  expect(byChance(situation)).toBe(true)
})

test.each([
  ['the library is small', { others: 50 }],
  ['nothing is named', { text: 'Who designed the bridge?' }],
  ['a document has that name', { change: (at) => at === 3 && { documentName: 'The Forth Bridge.pdf' } }],
  ['a long document keeps coming up', { change: (at) => at > 0 && { documentId: 'long' } }],
  [
    'a short one keeps coming up with the name',
    { change: (at) => at > 0 && { documentId: 'short', text: 'Paint for the Forth Bridge.' } },
  ],
  ['the documents are of one kind', { change: (at) => ({ text: `Bridge ${at} was designed and inspected.` }) }],
])('but not when %s', (_, situation) => {
  expect(byChance(situation)).toBe(false)
})

test.each([
  ['names it in passing', 'Trains cross the Forth Bridge.', -3, true],
  ['lacks the name', 'Eiffel designed the Garabit Bridge.', 2, true],
  ['names it and seems to answer', 'The Forth Bridge is the work of Fowler.', 2, false],
])('a passage that %s', (_, text, relevance, aboutAnother) => {
  expect(isAboutAnother(QUESTION, passagesWith(() => ({ text, relevance }))[0])).toBe(aboutAnother)
})
