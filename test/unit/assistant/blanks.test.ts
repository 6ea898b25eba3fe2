import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withBlanks } from '#assistant/writing/drafts/blanks.ts'
import { dictionary } from '#language/spelling.ts'
import { draftAsMarkdown, draftAsText } from '#shared/text/draft-text.ts'

const SOURCES = `Landlord: Imogen Thrale. Property: 14 Quay Street, LS2 9JT. Policy HP-22914.
The rent is £1,250 a month from 30 June 2026. Give 14 clear days' notice, or two months in the first year.
Invoice: 77; Amount: 420; Due: 2026-03-09. Ring 0113 496 0101 before 5pm. my name is ana ruiz`
const everyday = await dictionary()

test.each([
  'Dear Ms Thrale,\n\nI rent 14 Quay Street, LS2 9JT, for £1250.\n\nKind Regards,\nAna Ruiz',
  'Subject: Notice to End My Tenancy\n\nThis gives the Landlord 14 days, or 2 months, from June 30th, 2026.',
  'Please pay £420 by 9 March. May I ring 01134960101 before 5:00 PM about HP-22914?',
  'Dear Building Manager,',
  'I fear that this may be wrong.',
  '1. Sign it.\n2. Post one copy to [Your Address].',
])('what the sources give stays: %j', (draft) => {
  expect(withBlanks(draft, SOURCES, everyday)).toBe(draft)
})

test.each([
  ['Dear Mr John Smith,', 'Dear Mr [name],'],
  ['Dear Mark,', 'Dear [name],'],
  ['Thanks,\nMark', 'Thanks,\n[name]'],
  ['Priya will call.', '[name] will call.'],
  ['I am moving to Main Road.', 'I am moving to [name].'],
  ['I leave on 30 July, a Friday, or tomorrow.', 'I leave on [date], a [date], or [date].'],
  ['I leave on 01/02/2027 or in August.', 'I leave on [date] or in [date].'],
  ['The deposit is £1,500, plus 5%.', 'The deposit is [amount], plus [percentage].'],
  ['I give 30 days, or three months.', 'I give [number] days, or [number] months.'],
  ['Ring 0113 496 0999 at 9am about HP-2291.', 'Ring [number] at [time] about [number].'],
  ['Write to ana@mail.example today.', 'Write to [address] today.'],
  ['It starts on Monday 30 June 2025 at $1,250.', 'It starts on 30 June 2026 at £1,250.'],
])('what they do not give becomes a blank, or their own spelling: %j', (draft, checked) => {
  expect(withBlanks(draft, SOURCES, everyday)).toBe(checked)
})

test('no sum survives that has no source', () => {
  const sum = fc.integer({ min: 2027, max: 10_000_000 }).chain((n) => fc.constantFrom(`£${n}`, `${n} euros`, `${n}`))
  fc.assert(
    fc.property(sum, (written) => !/\d/.test(withBlanks(`I owe ${written} in all.`, 'I owe £12.', everyday))),
    { seed: 1, numRuns: 50 },
  )
})

test('a draft’s text comes back from its Markdown as it was typed', () => {
  const text = 'Hi *all*,\n\n# 1 is <b>late</b> [1] [date]\n- milk\n2. eggs_\nC:\\temp'
  expect(draftAsText(draftAsMarkdown(text))).toBe(text)
})
