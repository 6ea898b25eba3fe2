import { expect, test } from 'vitest'
import { READER_VERSION } from '#documents/reader-version.ts'
import { describeWhen } from '#shared/agenda.ts'
import { calendarOf } from '#test/support/calendar.ts'
import { zipOf } from '#test/support/office.ts'
import { testAssistant } from '../support/assistant.ts'

/** Makes a document look as an older reader left it. */
async function outdate(db, documentId, text) {
  if (text) await db.contents.update(documentId, { 'content.blocks': [{ kind: 'paragraph', text }] })
  await db.documents.update(documentId, { reader: undefined })
}

test('what an older reader read is read again, under its id and name, and stays if that fails', async () => {
  const { add, alcove, call, host } = testAssistant()
  const { db } = await host.workspace()
  const changed = await add('note.md', 'Ask [[People/Ada|Ada]].')
  const [same, broken] = [await add('same.txt', 'Same.'), await add('broken.txt', 'Kept.')]
  await call('documents.rename', { id: changed.id, name: 'Who to ask' })
  await Promise.all([outdate(db, changed.id, 'Ask [[People'), outdate(db, same.id), outdate(db, broken.id)])
  await db.files.update(broken.id, { blob: new Blob(['%PDF-nothing']) })
  await call('documents.resume')
  await expect
    .poll(async () => (await alcove.documents.list()).map(({ reader }) => reader), { timeout: 60_000 })
    .toEqual(Array(3).fill(READER_VERSION))
  expect(await alcove.documents.read(changed.id)).toEqual([{ text: 'Ask Ada.' }])
  expect(await alcove.documents.search('Ada')).toContainEqual(
    expect.objectContaining({ documentId: changed.id, documentName: 'Who to ask', text: 'Ask Ada.' }),
  )
  expect((await db.documents.get(same.id)).version).toBeUndefined()
  expect(await alcove.documents.read(broken.id)).toEqual([{ text: 'Kept.' }])
  expect((await db.documents.get(broken.id)).warnings).toEqual([expect.stringContaining('earlier version')])
})

test('a file is read again in a chosen encoding, which a later reading keeps', async () => {
  const { add, alcove } = testAssistant()
  const { id } = await add('names.txt', Buffer.from('Jos\x8e called.', 'latin1'))
  await alcove.documents.reread(id, { encoding: 'Mac' })
  await alcove.documents.reread(id)
  expect(await alcove.documents.search('José')).toMatchObject([{ documentId: id, text: 'José called.' }])
  await expect(alcove.documents.reread(id, { encoding: 'klingon' })).rejects.toMatchObject({ code: 'invalid-input' })
  const rtf = await add('a.zip', zipOf({ 'a.rtf': '{\\rtf1 Hello\\par}' }))
  await expect(alcove.documents.reread(rtf.id, { encoding: 'utf-8' })).rejects.toThrow('not a text file')
})

test.each([
  ['Thai', 'สวัสดีครับ', [0xca, 0xc7, 0xd1, 0xca, 0xb4, 0xd5, 0xa4, 0xc3, 0xd1, 0xba]],
  ['ISO 8859-5', 'Привет', [0xbf, 0xe0, 0xd8, 0xd2, 0xd5, 0xe2]],
])('a file that an older reader read as %s is not garbled by a new guess', async (_, text, bytes) => {
  const { add, alcove, host } = testAssistant()
  const { db } = await host.workspace()
  const { id } = await add('hello.txt', Buffer.from(bytes))
  await db.documents.update(id, { encoding: undefined })
  await outdate(db, id, text)
  await alcove.documents.reread(id)
  expect(await alcove.documents.read(id)).toEqual([{ text }])
})

test('a calendar’s coming events go on the agenda once, with their ends and exceptions', async () => {
  const { add, alcove, call } = testAssistant({}, { now: () => Date.parse('2030-04-01T09:00') })
  const entries = [
    'UID:1|SUMMARY:Past|DTSTART:20300301T100000',
    'UID:2|SUMMARY:Called off|DTSTART:20300501T100000|STATUS:CANCELLED',
    'UID:3|SUMMARY:Choir|DTSTART:20300402T180000|RRULE:FREQ=WEEKLY;COUNT=4|EXDATE:20300402T180000',
    'UID:3|SUMMARY:Choir|RECURRENCE-ID:20300409T180000|DTSTART:20300410T190000',
    'BEGIN:VTODO|UID:4|SUMMARY:Pay the fee|DUE;VALUE=DATE:20300420|END:VTODO',
  ]
  const agenda = async (from) =>
    (await call('agenda.list', { from })).map((item) => `${item.title}: ${describeWhen(item)}`)
  const { id } = await add('club.ics', calendarOf(...entries))
  expect([await call('agenda.offered', { documentId: id }), await agenda()]).toEqual([3, []])
  expect(await alcove.documents.addToAgenda(id)).toBe(3)
  expect(await agenda()).toEqual([
    'Choir: Wed 10 Apr 2030, 19:00',
    'Choir: Tue 16 Apr 2030, 18:00 (every week until Tue 23 Apr 2030)',
    'Pay the fee: Sat 20 Apr 2030',
  ])
  expect(await agenda(Date.parse('2030-04-24T00:00'))).toEqual(['Pay the fee: Sat 20 Apr 2030'])
  expect(await call('agenda.export')).toContain('UNTIL=20300423T180000')

  const newer = await add('newer.ics', calendarOf(...entries).replace('20300420', '20300421'))
  expect(await alcove.documents.addToAgenda(newer.id)).toBe(1)
  expect((await agenda()).slice(2)).toEqual(['Pay the fee: Sun 21 Apr 2030'])
})
