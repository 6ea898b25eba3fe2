import { expect, test } from 'vitest'
import { FILE_READERS, TEXT_READERS } from '#documents/readers/formats.ts'
import { arrange, NO_FILTERS, named } from '#ui/library/arrange.ts'
import { excerptOf } from '#ui/library/excerpt.ts'
import { kindOf } from '#ui/library/file-kinds.ts'

const documents = [
  { name: 'Bill 10.pdf', format: 'pdf', bytes: 5, addedAt: 1, updatedAt: 9, tags: ['Café'] },
  { name: 'bill 9.csv', format: 'csv', bytes: 7, addedAt: 2, projectId: 'flat' },
  { name: 'Lease.txt', format: 'pdf', bytes: 6, addedAt: 3, projectId: 'flat', tags: ['Café', 'tax'] },
]
const places = (listed) => listed.map((document) => documents.indexOf(document))

test.each([
  ['Newest', [0, 2, 1]],
  ['Oldest', [1, 2, 0]],
  ['Name', [1, 0, 2]],
  ['Type', [0, 2, 1]],
  ['Largest', [1, 2, 0]],
])('the library is sorted: %s', (sort, order) => {
  expect(places(arrange(documents, NO_FILTERS, sort))).toEqual(order)
})

test('filters narrow each other, and names and tags are found by their parts', () => {
  expect(places(arrange(documents, { project: 'flat', kind: 'PDFs', tag: 'Café' }, 'Name'))).toEqual([2])
  expect(places(named(documents, 'cafe BIL'))).toEqual([0])
})

test('every format but plain text has a kind of its own', () => {
  const plain = Object.keys({ ...FILE_READERS, ...TEXT_READERS }).filter(
    (format) => kindOf({ name: 'file', format }) === 'Text',
  )
  expect(plain.sort()).toEqual(['markdown', 'text'])
})

test('an excerpt starts shortly before the first word that was searched for', () => {
  const parts = excerptOf(`${'Much comes first. '.repeat(20)}Deposits are returned.`, ['deposit'])
  expect(parts.map(({ part }) => part).join('')).toMatch(/^… .{20,40}Deposits are returned\.$/)
  expect(parts.filter(({ isWanted }) => isWanted)).toMatchObject([{ part: 'Deposits' }])
})
