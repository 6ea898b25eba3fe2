import ICAL from 'ical.js'
import { expect, test } from 'vitest'
import { describeWhen } from '#shared/agenda.ts'
import { realAssistant } from '../support/real-assistant.ts'

const MONDAY = Date.parse('2025-03-03T09:00')

/** Says each on Monday 3 March 2025, a minute apart, in one chat. */
async function jotted(...texts) {
  let now = MONDAY
  const assistant = realAssistant({ now: () => now })
  const chatId = await assistant.newChat()
  const say = (text) => {
    now += 60_000
    return assistant.ask(text, { chatId })
  }
  for (const text of texts) await say(text)
  const agenda = async () =>
    (await assistant.call('agenda.list', undefined)).map((item) => `${item.title} | ${describeWhen(item)}`)
  return { ...assistant, say, agenda }
}

test('the reply shows the date as it was understood', async () => {
  const { say } = await jotted()
  expect((await say('dentist next Tuesday at 3pm')).text).toBe('On your agenda: **Tue 11 Mar 2025, 15:00**: dentist')
})

test('a day, a week and the list are answered in date order', async () => {
  const { say } = await jotted(
    'osteopath on the 13th at 9.30',
    'piano tuner tues next week',
    'vet tmr 4pm',
    'need to oil the hinges',
  )
  expect((await say('anything tmr')).text).toBe('For Tue 4 Mar 2025:\n\n- **Tue 4 Mar 2025, 16:00**: vet')
  expect((await say('whats on next week')).text).toMatch(/^For [^\n]*\n\n- .*piano tuner\n- .*osteopath$/)
  expect((await say('whats left on my list')).text).toBe('Still to do:\n\n- oil the hinges')
  expect((await say('anything on saturday')).text).toBe('Nothing is on your agenda for Sat 8 Mar 2025.')
})

const VISIT = 'osteopath on thursday at 9.30'
const BINS = 'recycling every tuesday'
test.each([
  [[VISIT, 'osteopath pushed to friday 14th, same time'], ['osteopath | Fri 14 Mar 2025, 09:30']],
  [[VISIT, "the osteopath rang so it's the twenty first now same time"], ['osteopath | Fri 21 Mar 2025, 09:30']],
  [['Petra cant work sundays'], []],
  [[VISIT, 'make that 4pm'], ['osteopath | Thu 6 Mar 2025, 16:00']],
  [[VISIT, 'osteopath is friday not thursday'], ['osteopath | Fri 7 Mar 2025, 09:30']],
  [[VISIT, 'osteopath has been put back a week'], ['osteopath | Thu 13 Mar 2025, 09:30']],
  [[VISIT, 'vet tmr 4pm', 'osteopath cancelled'], ['vet | Tue 4 Mar 2025, 16:00']],
  [
    ['vet on friday at 2 and piano tuner on the 12th'],
    ['vet | Fri 7 Mar 2025, 14:00', 'piano tuner | Wed 12 Mar 2025'],
  ],
  [[BINS, 'recycling has changed to fridays'], ['recycling | Fri 7 Mar 2025 (every Friday)']],
  [[BINS, 'no recycling this week'], ['recycling | Tue 11 Mar 2025 (every Tuesday)']],
  [['need to oil the hinges and wash the curtains', 'oiled the hinges'], ['wash the curtains | ']],
  [['saw the osteopath on thursday', 'my rate is 52 from friday'], []],
])('after %j the agenda is %j', async (texts, expected) => {
  expect(await (await jotted(...texts)).agenda()).toEqual(expected)
})

test('a moved appointment is asked for by its old name, and Undo moves it back', async () => {
  const { say, call, agenda } = await jotted(VISIT)
  const [move] = (await say('make that 4pm')).memories
  expect((await say('when is the osteopath')).text).toContain('Thu 6 Mar 2025, 16:00')
  await call('memory.undo', move)
  expect(await agenda()).toEqual(['osteopath | Thu 6 Mar 2025, 09:30'])
})

test('ticking what repeats passes one turn, and can be taken back', async () => {
  const { call, agenda } = await jotted(BINS)
  const ticket = await call('agenda.tick', (await call('agenda.list', undefined))[0])
  expect(await agenda()).toEqual(['recycling | Tue 11 Mar 2025 (every Tuesday)'])
  await call('agenda.untick', { id: ticket })
  expect(await agenda()).toEqual(['recycling | Tue 4 Mar 2025 (every Tuesday)'])
})

test('a calendar reads the export, with its times, repeats and awkward text', async () => {
  const { call } = await jotted(VISIT, BINS, 'need to oil the hinges')
  const [, visit] = await call('agenda.list', undefined)
  const title = 'Zoë; back, neck\\ END:VEVENT'
  await call('memory.update', { id: visit.id, change: { agenda: { title, day: visit.period.start, minutes: 570 } } })
  const calendar = new ICAL.Component(ICAL.parse(await call('agenda.export', undefined)))
  const events = calendar.getAllSubcomponents('vevent').map((entry) => new ICAL.Event(entry))
  expect(events.map(({ summary, startDate }) => [summary, String(startDate)])).toEqual([
    ['recycling', '2025-03-04'],
    [title, '2025-03-06T09:30:00'],
  ])
  const turns = events[0].iterator()
  expect([turns.next(), turns.next()].map(String)).toEqual(['2025-03-04', '2025-03-11'])
  expect(calendar.getFirstSubcomponent('vtodo').getFirstPropertyValue('summary')).toBe('oil the hinges')
})
