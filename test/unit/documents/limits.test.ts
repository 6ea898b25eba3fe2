import { expect, test } from 'vitest'
import { makeDocx, paragraph } from '#test/support/office.ts'
import { OVERSIZED } from '#test/support/oversized.ts'
import { linesOf, read } from '../support/read.ts'

test.each(OVERSIZED)('%s is refused by its limit of %s', async (name, limit, make) => {
  await expect(read(name, make())).rejects.toMatchObject({
    code: 'file-too-large',
    message: expect.stringMatching(new RegExp(`${name}.* ${limit}`)),
  })
})

test.each([
  ['a.html', `${'<div>'.repeat(500)}${'<b>'.repeat(500)}Deep`],
  ['a.docx', makeDocx(`${'<w:sdt><w:sdtContent>'.repeat(495)}${paragraph('Deep')}`)],
  ['a.json', `${'['.repeat(1000)}"Deep"${']'.repeat(1000)}`],
  ['a.rtf', `{\\rtf1 ${'{'.repeat(999)}Deep${'}'.repeat(1000)}`],
  ['a.md', `${'> '.repeat(99)}Deep`],
])('%s is read at the greatest depth allowed', async (name, content) => {
  expect((await linesOf(name, content)).at(-1)).toContain('Deep')
})
