import { beforeAll, expect, test } from 'vitest'
import { asShown } from '../../eval/scoring/text.ts'
import { realAssistant } from '../support/real-assistant.ts'

const CARD = `Date,Description,Amount
2026-01-02,AMAZON.CO.UK 2231,-10.00
2026-01-09,AMZNMKTPLACE*LU,-15.50
2026-01-16,TOOL BARN 118,-20.00
2026-01-23,TOOLBARN.COM,-7.25
2026-01-30,RIVER CAFE,-4.00`
const ORCHARD = `Lot,Date,Buyer,Crates,Proceeds,Paid?
1,2026-01-05,Hill Dairy,4,120,Y
2,2026-01-12,Quay Market,10,340,N
3,2026-02-02,Hill Dairy,6,200,N
4,2026-02-09,Quay Market,2,60,Y`
const at = new Date(2026, 2, 10, 12).getTime()

const { add, ask, alcove } = realAssistant()

beforeAll(async () => {
  await add('Card 2026-May-02.csv', CARD)
  await add('apple sales.csv', ORCHARD)
})

test.each([
  ['how much at amazon', '25.50'],
  ['what have i spent at tool barn', '27.25'],
  ['In Card 2026-May-02.csv, how much did I spend?', '56.75'],
  ['how much am i still owed', '540'],
  ['average proceeds per lot', '180'],
  ['most crates in one day', '10'],
  ['crates sold in feb', '8'],
  ['I go to the river cafe too much. What does it all come to?', '4'],
])('"%s" gives %s', async (question, expected) => {
  const { text } = await ask(question, { at })
  expect(asShown(/\*\*.+?\*\*/.exec(text)?.[0] ?? text)).toMatch(new RegExp(`^\\D*${expected}(?:\\.00)?\\D*$`))
})

test('a terse question to a table is not kept as a note', async () => {
  await ask('spent at amazon so far', { at })
  expect(JSON.stringify(await alcove.memory.list())).not.toContain('amazon')
})
