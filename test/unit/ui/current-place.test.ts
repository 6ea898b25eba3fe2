import { expect, test } from 'vitest'
import { currentPlace } from '#ui/source/current-place.ts'

const blocks = ['A new preface.', 'Bring:', 'a coat', 'The rent is £950. It is due monthly.'].map((text, page) => ({
  kind: 'paragraph',
  text,
  page,
}))

test.each([
  ['It is due monthly.', { block: 3, page: 3 }],
  ['Bring:\na coat', { block: 1, page: 1 }],
  ['The rent is £900.', undefined],
  ['Bring:\nboots', undefined],
])('an old citation of “%s” is found at %j in a new version', (quote, place) => {
  expect(currentPlace(blocks, { quote, block: 0, page: 0 })).toEqual(place && { quote, ...place })
})
