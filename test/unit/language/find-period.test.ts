import { expect, test } from 'vitest'
import { findPeriod, findPeriods } from '#language/find-period.ts'
import { describePeriod } from '#language/periods.ts'
import { plain } from '#language/plain.ts'
import { findTime } from '#language/time/find-time.ts'

const WEDNESDAY = Date.parse('2025-02-12T10:30')

function read(text, direction) {
  const period = findPeriod(text, WEDNESDAY, direction)
  if (period) expect(plain(text)).toContain(period.words)
  return period && describePeriod(period).replaceAll(' 2025', '').replaceAll('Sept', 'Sep')
}

test.each([
  ['vet tmr', '13 Feb'],
  ['anything 2moro?', '13 Feb'],
  ['MOT the day after tomorrow', '14 Feb'],
  ['tonight', '12 Feb'],
  ['haircut thurs', '13 Feb'],
  ['swim sat 9am', '15 Feb'],
  ['physio wednesday', '19 Feb'],
  ['this wed', '12 Feb'],
  ['this monday', '17 Feb'],
  ['next fri', '21 Feb'],
  ['weds of next week', '19 Feb'],
  ['next week on Tuesday', '18 Feb'],
  ['a week on saturday', '22 Feb'],
  ['two weeks from tomorrow', '27 Feb'],
  ['in a fortnight', '26 Feb'],
  ['in 3 days', '15 Feb'],
  ['in 2 months', '12 Apr'],
  ['friday 21st, same place', '21 Feb'],
  ['on the 3rd at 9.15', '3 Mar'],
  ['the 30th', '30 Mar'],
  ['the 5th of next month', '5 Mar'],
  ['Mon 3 March 10.30', '3 Mar'],
  ['March 3rd', '3 Mar'],
  ['2 jan', '2 Jan 2026'],
  ['due 28/2', '28 Feb'],
  ['28.02.26', '28 Feb 2026'],
  ['2025-07-04', '4 Jul'],
  ['by the end of the month', '28 Feb'],
  ['until christmas', '25 Dec'],
  ['next wk', '17 Feb to 23 Feb'],
  ['the week after next', '24 Feb to 2 Mar'],
  ['rest of the week', '12 Feb to 16 Feb'],
  ['at the weekend', '15 Feb to 16 Feb'],
  ['next 10 days', '12 Feb to 22 Feb'],
  ['away 3-7 june', '3 Jun to 7 Jun'],
  ['fri to mon', '14 Feb to 17 Feb'],
  ['monday to tuesday this coming week', '17 Feb to 18 Feb'],
  ['thursday to friday next week', '20 Feb to 21 Feb'],
  ['today and tomorrow', '12 Feb to 13 Feb'],
  ['in January', '1 Jan 2026 to 31 Jan 2026'],
])('looking ahead, "%s" is %s', (text, period) => expect(read(text, 'future')).toBe(period))

test.each([
  ['on friday', '7 Feb'],
  ['last night', '11 Feb'],
  ['on the 20th', '20 Jan'],
  ['march', '1 Mar 2024 to 31 Mar 2024'],
  ['just may', '1 May 2024 to 31 May 2024'],
  ['fuel in jan', '1 Jan to 31 Jan'],
  ['last february', '1 Feb 2024 to 29 Feb 2024'],
  ['jan last year', '1 Jan 2024 to 31 Jan 2024'],
  ['sept 2023', '1 Sep 2023 to 30 Sep 2023'],
  ['between november and january', '1 Nov 2024 to 31 Jan'],
  ['from jan to march 2024', '1 Jan 2024 to 31 Mar 2024'],
  ['apr-jun', '1 Apr 2024 to 30 Jun 2024'],
  ['in june, july and august', '1 Jun 2024 to 31 Aug 2024'],
  ['march and june', '1 Mar 2024 to 31 Mar 2024'],
  ['first week of october', '1 Oct 2024 to 7 Oct 2024'],
  ['q3', '1 Jul 2024 to 30 Sep 2024'],
  ['the first quarter of 2023', '1 Jan 2023 to 31 Mar 2023'],
  ['last quarter', '1 Oct 2024 to 31 Dec 2024'],
  ['over the summer', '1 Jun 2024 to 31 Aug 2024'],
  ['since december', '1 Dec 2024 to 12 Feb'],
  ['since 3 jan', '3 Jan to 12 Feb'],
  ['before june', 'up to 31 May 2024'],
  ['after november', '1 Dec 2024 to 12 Feb'],
  ['2024 total', '1 Jan 2024 to 31 Dec 2024'],
  ['ytd', '1 Jan to 12 Feb'],
  ['last 3 months', '12 Nov 2024 to 12 Feb'],
  ["last month's bills", '1 Jan to 31 Jan'],
])('looking back, "%s" is %s', (text, period) => expect(read(text, 'past')).toBe(period))

test.each([
  'may I bring a dog',
  'we sat in the sun',
  'the office is on the 3rd floor',
  'jan has the key',
  'door code 2019',
  'payments over 2000',
  'add 1/2 cup',
  '31 june',
  'what is the last day of the lease',
])('"%s" names no time', (text) => expect(read(text, 'past')).toBeUndefined())

test('each date of a text can be had by itself', () => {
  const found = findPeriods('moved from thursday to the 20th', WEDNESDAY, 'future')
  expect(found.map(describePeriod)).toEqual(['13 Feb 2025', '20 Feb 2025'])
})

test.each([
  ['at 3', '15:00'],
  ['fri 9.15', '09:15'],
  ['7pm', '19:00'],
  ['12am', '00:00'],
  ['at half past two', '14:30'],
  ['quarter to 9', '08:45'],
  ['dinner at 8', '20:00'],
  ['tomorrow morning at 7', '07:00'],
  ['11-1pm', '11:00'],
  ['06:40 flight', '06:40'],
  ['at 1430', '14:30'],
  ['noon', '12:00'],
  ['thurs 4', '16:00'],
  ['costs £9.15', undefined],
  ['at 12 mill road', undefined],
])('the time in "%s" is %s', (text, time) => {
  const minutes = findTime(text)?.minutes
  expect(minutes === undefined ? undefined : new Date(minutes * 60_000).toISOString().slice(11, 16)).toBe(time)
})
