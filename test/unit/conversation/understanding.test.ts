import { describe, expect, test } from 'vitest'
import { HANDBOOK } from '#test/support/samples.ts'
import { realAssistant, textsOf } from '../support/real-assistant.ts'

const LEASE = `# Lease

## Rent
The rent is £900 a month and is due on the first day of each month.

## Caretaker
The caretaker can be reached on 0117 496 0123.

## Pets
Cats are allowed. Dogs need the landlord's written consent.`

async function withLease() {
  const assistant = realAssistant()
  await assistant.add('lease.md', LEASE)
  const partsOf = async (answer) => (await assistant.call('chats.trace', answer)).understanding.parts
  return { ...assistant, partsOf }
}

test.each([
  ['I need to find the number for the caretaker', '0117 496 0123'],
  ['Evening\n\ncan i keep a dog', 'written consent'],
  ['whens the rnet due', 'first day'],
  ['the boiler broke and we have been cold all week, how do i reach the caretaker', '0117 496 0123'],
  ['consent for a new dog', 'written consent'],
  ['caretakr phone', '0117 496 0123'],
  ['what do i have to cough up each month', '£900'],
])('%j is answered from the file, and makes no memory', async (text, fact) => {
  const { ask, alcove } = await withLease()
  expect(await ask(text)).toMatchObject({ basis: 'documents', text: expect.stringContaining(fact) })
  expect(await alcove.memory.list()).toEqual([])
})

test.each([
  ['my niece is 15, is she allowed to stay over', 0],
  ['the oven packed up on friday, will the landlord replace it', 0],
  ['where do you turn the gas off at 9 quay street', 0],
  ['can my 12 year old have a key of his own', 0],
  ['the oven packed up on friday, will ring the landlord tomorrow', 1],
])('with no question mark, %j makes %i notes', async (text, notes) => {
  const { ask, alcove } = await withLease()
  await ask(text)
  expect(Math.min(1, (await alcove.memory.list()).length)).toBe(notes)
})

test('a dismissal before a question forgets nothing', async () => {
  const { ask, alcove } = await withLease()
  await ask('Remember that I pay the rent from my savings account.')
  expect((await ask('Forget it, when is the rent due?')).text).toContain('first day')
  expect(await alcove.memory.list()).toHaveLength(1)
})

test('a note and a question in one message are both dealt with', async () => {
  const { ask, alcove } = await withLease()
  expect((await ask('hiya, I have a cat called Miso. how much is the rent?')).text).toContain('£900')
  expect(textsOf(await alcove.memory.list())).toEqual([expect.stringMatching(/^I have a cat called Miso/)])
})

test.each([
  ['How are you?', 'chat'],
  ['Who are You?', 'chat'],
  ['Who sang With You?', 'ask'],
  ['When was Lin You born?', 'ask'],
  ['Can you tell me when the ferry leaves?', 'ask'],
])('%j is taken as %s', async (text, act) => {
  const { ask, partsOf } = await withLease()
  expect(await partsOf(await ask(text))).toMatchObject([{ act }])
})

test.each([
  ['What is the rent in Malmö?', 'And in Umeå?', /rent.*Umeå/],
  ['Where is the café?', 'When does it open?', /open.*café/],
  ['When is the Brontë tour?', 'And how much is it?', /how much.*Brontë/],
])('after %j, %j keeps its subject', async (before, text, standingAlone) => {
  const { converse, partsOf } = await withLease()
  expect((await partsOf(await converse(before, text)))[0].text).toMatch(standingAlone)
})

describe('asking another way', () => {
  async function said(text) {
    const assistant = await withLease()
    const { chatId } = await assistant.ask(text)
    const [{ id: messageId }] = await assistant.call('chats.messages', { chatId })
    return { ...assistant, again: (way) => assistant.call('chats.askAgain', { chatId, messageId, ...way }) }
  }

  test('as a question takes back the note that was made', async () => {
    const { again, alcove } = await said('I have a dog called Pip.')
    expect(await alcove.memory.list()).toHaveLength(1)
    expect((await again({ readAs: 'question' })).basis).not.toBe('memory')
    expect(await alcove.memory.list()).toEqual([])
  })

  test('as a note keeps what was taken for a question', async () => {
    const { again, alcove } = await said('caretaker phone')
    await again({ readAs: 'note' })
    expect(textsOf(await alcove.memory.list())).toEqual([expect.stringMatching(/caretaker phone/i)])
  })

  test('from another file keeps to that file', async () => {
    const { again, add } = await said('How much is the rent?')
    const { id } = await add('offer.txt', 'From March the flat will cost £950 a month in rent.')
    expect((await again({ documentId: id })).citations.map(({ documentName }) => documentName)).toEqual(['offer.txt'])
  })
})

test('a named thing that a file only brushes against is left to the model', async () => {
  const { add, ask } = realAssistant()
  await add('handbook.md', HANDBOOK)
  await add(
    'travels.txt',
    'Gaudí designed churches.\n\nA bridge spans the Douro.\n\nEiffel designed the Garabit Bridge.',
  )
  expect(await ask('Who designed the Forth Bridge?')).toMatchObject({ sure: false, citations: [] })
  await add('forth.txt', 'The Forth Bridge is the work of the engineers Fowler and Baker.')
  expect((await ask('Who designed the Forth Bridge?')).text).toContain('Fowler')
})

test('a Thai text is quoted by its sentences, though it has no full stops', async () => {
  const { add, ask } = realAssistant()
  const opening = 'พิพิธภัณฑ์แห่งนี้สร้างขึ้นริมแม่น้ำและเป็นที่รู้จักของนักท่องเที่ยวมานานหลายสิบปีแล้วด้วยสถาปัตยกรรมที่งดงาม'
  const price = 'ค่าเข้าชมสำหรับผู้ใหญ่คือ 200 บาท และเด็กที่มากับผู้ปกครองสามารถเข้าชมได้โดยไม่ต้องเสียเงิน'
  await add('museum.txt', `${opening} ${price}`)
  expect((await ask('ค่าเข้าชมสำหรับผู้ใหญ่เท่าไร')).text).toContain(`**${price}**`)
})
