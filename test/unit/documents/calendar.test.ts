import { expect, test } from 'vitest'
import { calendarOf } from '#test/support/calendar.ts'
import { contentOf, linesOf } from '../support/read.ts'

const OUTLOOK_ZONE =
  'BEGIN:VTIMEZONE|TZID:Nepal Standard Time|BEGIN:STANDARD|DTSTART:16010101T000000|TZOFFSETFROM:+0545|TZOFFSETTO:+0545|END:STANDARD|END:VTIMEZONE'

test.each([
  [
    'DTSTART:20300419T140000|DURATION:PT90M|LOCATION:Hall\\, Leeds',
    'Friday 19 April 2030, 14:00 to 15:30, at Hall, Leeds',
  ],
  ['DTSTART;VALUE=DATE:20300419|DTEND;VALUE=DATE:20300420', 'Friday 19 April 2030'],
  ['DTSTART;TZID=Olympus:20300419T140000  |END:VEVENT  |BEGIN:VALARM', 'Friday 19 April 2030, 14:00 (Olympus)'],
  ['DTSTART:20300419|DTEND:20300422', 'Friday 19 April 2030 to Sunday 21 April 2030'],
  ['DTSTART;TZID=Asia/Kathmandu:20300419T140000', 'Friday 19 April 2030, 14:00 (Asia/Kathmandu)'],
  [
    'DTSTART:20300409T180000|RRULE:FREQ=MONTHLY;BYDAY=TU;BYSETPOS=2;COUNT=3|EXDATE:20300514T180000',
    'first on Tuesday 9 April 2030, 18:00, then the second Tuesday of each month until Tue 11 Jun 2030, except on Tuesday 14 May 2030',
  ],
  [
    'DTSTART:20300409T180000|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
    'first on Tuesday 9 April 2030, 18:00, then by the rule FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
  ],
])('an event is read as a sentence: %s', async (lines, when) => {
  expect(await linesOf('a.ics', calendarOf(`SUMMARY:Choir|${lines}`))).toEqual(['Choir', `Choir: ${when}.`])
})

test.each([
  ['DTSTART:20300419T081500Z'],
  ['DTSTART;TZID=Asia/Kathmandu:20300419T140000'],
  ['DTSTART;TZID="Nepal Standard Time":20300419T140000'],
])('%s is shown on its own clock, and goes on the agenda by this device’s', async (start) => {
  const file = calendarOf('X-WR-TIMEZONE:Asia/Kathmandu', `SUMMARY:Call|${start}`, OUTLOOK_ZONE)
  const { blocks, events } = await contentOf('invite', file)
  expect(blocks[1].text).toContain('19 April 2030, 14:00')
  expect(new Date(events[0].period.start).setHours(0, events[0].minutes)).toBe(Date.parse('2030-04-19T08:15Z'))
})

test('folded lines, people and HTML are read, and alarms are not', async () => {
  const event =
    'SUMMARY:Review|DESCRIPTION:Bring the <b>pho| tos</b>|ATTENDEE;CN="Voss, Ada":mailto:ada@example.test|STATUS:CANCELLED|BEGIN:VALARM|DESCRIPTION:Reminder|END:VALARM'
  expect(await linesOf('a.ics', calendarOf(event))).toEqual([
    'Review (cancelled)',
    'Invited: Voss, Ada ada@example.test',
    'Bring the photos',
  ])
})

test('what cannot be read is counted, and the rest is kept', async () => {
  const whole = calendarOf('SUMMARY:Bad|DTSTART:soon', 'SUMMARY:Good', 'SUMMARY:Cut|LOCATION:Hall')
  expect(await contentOf('a.ics', whole.slice(0, whole.indexOf('Hall')))).toMatchObject({
    blocks: [{ text: 'Good' }],
    warnings: [expect.stringMatching(/^2 of its entries/)],
  })
})
