import { expect, test } from 'vitest'
import { figuresIn } from '#language/numbers.ts'
import { splitSentences } from '#language/sentences.ts'
import { terms } from '#language/terms.ts'

test.each([
  ['10⁶ cells', '10^6 cells'],
  ['10⁻³', '10^-3'],
  ['1½ cups', '1 1/2 cups'],
  ['25 μg', '25 µg'],
  ['25 μg', '25mcg'],
  ['20 m² of H₂O', '20 m2 of H2O'],
  ['the tenant² paid $4,500.³', 'the tenant 2 paid $4,500. 3'],
])('%s is searched as %s', (written, typed) => expect(terms(written)).toEqual(terms(typed)))

test('a power or a fraction is one figure, and a note’s mark is none', () => {
  const figures = figuresIn('10⁶ cells, 2.5 × 10⁻³ g, 1⅜ cups, 110² and $10²')
  expect(figures.map(({ value }) => value)).toEqual([1e6, 0.0025, 1.375, 110, 10])
})

test('a note’s mark stays with the sentence that it ends', () =>
  expect(splitSentences('It rose.¹² Ann left. It fell. [note 3] So it goes.')).toEqual([
    'It rose.¹²',
    'Ann left.',
    'It fell. [note 3]',
    'So it goes.',
  ]))
