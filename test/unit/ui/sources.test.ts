import { expect, test } from 'vitest'
import { sourceFiles } from '#ui/chat/source-files.ts'
import { findText, patternFor } from '#ui/source/find-text.ts'

const found = (pieces, typed) =>
  findText(pieces, patternFor(typed)).map((match) =>
    match.map(({ piece, start, end }) => pieces[piece].slice(start, end)).join('|'),
  )

test.each([
  ['in any case, as often as it stands', ['Rent is rent.'], 'RENT', ['Rent', 'rent']],
  ['across runs and lines', ['the ', '', 'no', 'tice\n', 'period ends'], 'notice period', ['no|tice\n|period']],
  ['across a hyphen that ends a line', ['inter-\n', 'preter'], 'interpreter', ['inter-\n|preter']],
  ['with or without accents', ['Café, cafe'], 'café', ['Café', 'cafe']],
  ['whatever its punctuation', ['tenant’s £1,200'], "tenant's 1,200", ['tenant’s £1,200']],
  ['in a script without spaces', ['營業\n', '收入'], '營業收入', ['營業\n|收入']],
  ['when it is only signs', ['a (*) b'], '(*', ['(*']],
  ['never across two other words', ['were nt'], 'rent', []],
])('text is found %s', (_, pieces, typed, expected) => {
  expect(found(pieces, typed)).toEqual(expected)
})

test('an answer’s citations make one card for each file, with each place once', () => {
  const cite = (documentId, page, quote) => ({ documentId, documentName: 'same name.pdf', page, quote })
  const citations = [cite('a', 1, 'One.'), cite('a', 1, 'Two.'), cite('b', 1, 'Three.'), cite('a', 4, 'Unseen.')]
  expect(sourceFiles(citations, 'One. Two. Three.')).toMatchObject([
    [
      { first: 1, last: 2, withQuote: false },
      { first: 4, last: 4, withQuote: true },
    ],
    [{ first: 3, last: 3 }],
  ])
})
