import { expect, test } from 'vitest'
import { HANDBOOK } from '#test/support/samples.ts'
import { realAssistant } from '../support/real-assistant.ts'
import { scriptedChat, stopWhen } from '../support/scripted-chat.ts'

const chaptersCited = ({ citations }) => [...new Set(citations.map(({ headings }) => headings.at(-1)))]

test('a summary draws on every section', async () => {
  const { add, ask } = realAssistant()
  await add('handbook.md', HANDBOOK)
  expect(chaptersCited(await ask('Summarise the handbook'))).toEqual([
    'Chapter 1 Returns',
    'Chapter 2 Shipping',
    'Chapter 3 History',
    'Chapter 4 Warranty',
  ])
})

test('a summary of one chapter keeps to it, and says so', async () => {
  const { add, ask } = realAssistant()
  await add('handbook.md', HANDBOOK)
  const summary = await ask('Summarise chapter 2 of the handbook')
  expect(chaptersCited(summary)).toEqual(['Chapter 2 Shipping'])
  expect(summary.notices).toContainEqual(expect.stringMatching(/only chapter 2.*handbook\.md/))
})

test('a summary by the model shows its progress, and once stopped says how far it came', async () => {
  const { add, ask, call } = realAssistant({ chat: scriptedChat(['Customers may return goods.']) })
  await add('handbook.md', HANDBOOK)
  await call('settings.updateAnswers', { grounding: 'marked' })
  const summary = await ask(
    'Summarise the handbook',
    stopWhen(({ activity }) => activity.includes('2 of 4')),
  )
  expect(summary).toMatchObject({ stopped: true, notices: [expect.stringContaining('1 of 4')] })
  expect(chaptersCited(summary)).toEqual(['Chapter 1 Returns'])
})

test.each([
  ['This is a handbook on returns and shipping.', true],
  ['This handbook gives customers 999 days to return goods.', false],
])('a long summary opens with a large model’s "%s" only if its figures are the file’s', async (overview, isShown) => {
  const { add, ask } = realAssistant({ chat: scriptedChat([overview], { kind: 'large' }) })
  await add('handbook.md', HANDBOOK)
  const summary = await ask('Give me a long, detailed summary of the handbook')
  expect(summary.text.startsWith(overview)).toBe(isShown)
  expect(chaptersCited(summary)).toHaveLength(4)
})

const LETTER = `Oakfield Surgery
14 Mill Lane, Exeter EX4 3AB
Telephone 01392 496 000

Dear Mrs Okafor,

We are writing to tell you that the surgery is moving to a new building.

The building was once a library, and has been empty for some years. Many of you will remember its reading room.

The old surgery will close on 30 April. You must register again by 15 May to keep your doctor.

Thank you for your patience.

Yours sincerely,
Dr H. Brandt`

test('a letter’s summary has its purpose and its dates, and no address or salutation', async () => {
  const { add, ask } = realAssistant()
  await add('surgery letter.txt', LETTER)
  const { text } = await ask('tldr of the surgery letter')
  for (const fact of ['moving to a new building', '30 April', '15 May']) expect(text).toContain(fact)
  expect(text).not.toMatch(/Dear|Mill Lane|Telephone|sincerely|Brandt/)
  expect((await ask('Sum up the surgery letter in 2 bullets')).text.split('\n')).toHaveLength(2)
})

test('a comparison has a row for each point and a cited cell for each file', async () => {
  const { add, ask } = realAssistant()
  await add(
    'ashby quote.md',
    '# Ashby Roofing\n\n## Price\nThe total price is £3,100.\n\n## Guarantee\nThe work is guaranteed for twelve years.',
  )
  await add(
    'crane quote.txt',
    'Crane and Sons\n\nOur price for the job is £2,750.\n\nWe give a guarantee of five years.',
  )
  const { text, citations } = await ask('ashby vs crane on price and guarantee')
  const [, , price, guarantee] = text.split('\n')
  expect(price).toMatch(/^\| price \|.*£3,100.*\[1\] \|.*£2,750.*\[2\] \|$/)
  expect(guarantee).toMatch(/twelve years.*\[3\] \|.*five years.*\[4\] \|$/)
  expect(citations.map(({ documentName }) => documentName[0]).join('')).toBe('acac')
})
