import { expect, test } from 'vitest'
import { calculate } from '#tables/calculator/calculate.ts'
import { evaluate } from '#tables/calculator/evaluate.ts'
import { realModels } from '../support/real-models.ts'

const models = realModels()
const at = new Date(2026, 0, 31, 9).getTime()
const worked = async (text, last) =>
  calculate(text, { at, last, noted: async () => undefined }, await models.embedder())

test.each([
  ['(12 + 8) * 3 - 2^2', '**56**'],
  ['5 plus 3 times 2', '**11**'],
  ['0.1 + 0.2', '**0.3**'],
  ['25% off 48 quid', '£48 less 25% is **£36**'],
  ['two thirds of 450', '**300**'],
  ['120 without vat', '**100**'],
  ['£58 bill, 12.5% tip, split 4 ways', '(£58 plus 12.5%) ÷ 4 is **£16.31**'],
  ['3 teas at £2.80 and 2 buns at £3.50', '**£15.40**'],
  ['there are 7 of us and the villa is 1540, how much each', '1,540 ÷ 7 is **220**'],
  ['4 of us, 92.40, whats each', '92.4 ÷ 4 is **23.1**'],
  ['175g for 4, how much for 6', '**262.5'],
  ['a bed 2 by 3 by 0.5', '**3**'],
  ['150 a month for how much after 18 months', '**2,700**'],
  ['60 is how many percent more than 50', '**20%**'],
  ['take 64.50 off 200', '200 − 64.5 is **135.5**'],
  ['45 out of 180 as a percentage', '**25%**'],
  ['£210 a week as a monthly figure', '**£910** a month'],
  ['5 foot 9 in cm', '**175.26 cm**'],
  ['72 kg in stone', '(11 st 5 lb)'],
  ['180 celsius in farenheit', '**356°F**'],
  ['what is the date', '**Saturday 31 January 2026**'],
  ['a month from today', '**Saturday 28 February 2026**'],
  ['3 working days after today', '**Wednesday 4 February 2026**'],
  ['days between 28 december and 3 january', '**6 days**'],
  ['how many days until the twelfth of april', '**71 days**'],
  ['hours from 9:15am to 5pm', '**7 hours 45 minutes**'],
  ['80 euros in pounds at 0.86', '**£68.80**'],
  ['80 euros in pounds', 'no exchange rates'],
  ['€5 plus $5', 'no exchange rates'],
  ['40 boxes x 1.5', '**60**'],
  ['12 out of 40 percent', '**30%**'],
  ['8 adults and 3 children at £5', '**£55**'],
  ['paid 12 for it and sold it for 30, what did i make', '**18**'],
  ['days until halloween', '**273 days**'],
  ['3/8 inch in mm', '**9.5'],
  ['9:40 plus 2h 35m', '**12:15**'],
  ['7 / 0', 'divided by zero'],
])('"%s" gives %s', async (text, expected) => expect((await worked(text)).text).toContain(expected))

test('"that" is the last figure, and with none there is no sum', async () => {
  expect((await worked('halve that', { text: '', figure: { value: 9, currency: 'GBP' } })).result).toEqual({
    value: 4.5,
    currency: 'GBP',
  })
  expect(await worked('halve that')).toBeUndefined()
})

test.each([
  'tax allowance 2011-12',
  'just march',
  'optician in 3 weeks',
  '0161 496 0000',
  'what happened on 4 july 1776',
  '3 years cover on a 40 kg dog',
  'what did we take april to june',
])('"%s" is no sum', async (text) => {
  expect(await worked(text)).toBeUndefined()
})

test('only arithmetic reaches the library', () => {
  expect(['sqrt(9) + 1', 'a = 4', 'cos(0)', '(1 +'].map(evaluate)).toEqual([4, undefined, undefined, undefined])
})
