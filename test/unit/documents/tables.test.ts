import { expect, test } from 'vitest'
import { compute } from '#documents/tables/compute.ts'
import { numbersOf } from '#documents/tables/numbers.ts'
import { planFor } from '#documents/tables/plan.ts'

const table = {
  columns: ['Date', 'Region', 'Units', 'Revenue'],
  rows: [
    ['2024-03-01', 'North', '2', '$1,000.50'],
    ['2024-03-09', 'South', '5', '$300'],
    ['2024-04-02', 'North', '1', '(100)'],
    ['2025-03-05', 'South', '4', 'n/a'],
    ['Total', '', '12', '$1,200.50'],
  ],
}
const answer = (question) => {
  const plan = planFor(question, table, 'sales.csv')
  return plan && compute(table, plan, /total/.test(question)).findings.join(' ')
}

test.each([
  ['What is the total revenue?', 'The total Revenue is 1,200.5.'],
  ['How many units were sold in the South?', 'The total Units is 9.'],
  ['How many sales are not in the North?', '2 rows.'],
  ['How many rows have more than 3 units?', '2 rows.'],
  ['Total revenue in March 2024', 'The total Revenue is 1,300.5.'],
  ['Total units per region', 'North: The total Units is 3. South: The total Units is 9.'],
  ['Which region has the highest total units?', 'The highest total Units is 9: South.'],
  ['What is the lowest revenue?', 'The lowest Revenue is -100: 2024-04-02, North, 1.'],
  ['What is the total revenue in the East?', undefined],
  ['How many moons does Mars have?', undefined],
])('%s', (question, expected) => expect(answer(question)).toBe(expected))

test.each([
  [
    ['1.234', '2,5'],
    [1234, 2.5],
  ],
  [
    ['1.234', '2.5'],
    [1.234, 2.5],
  ],
  [
    ['1,234', '1 000', '-3 %'],
    [1234, 1000, -3],
  ],
  [
    ['01.02.2024', ''],
    [undefined, undefined],
  ],
])('%j are %j', (cells, numbers) => expect(numbersOf(cells)).toEqual(numbers))

test.each([
  [['2024/3/1', '2024/4/13'], 1],
  [['01/03/2024', '13/04/2024'], 1],
  [['03/01/2024', '04/13/2024 10:30'], 1],
  [['01.03.2024', '03.04.2024'], 1],
  [['1 March 2024', '3-Apr-2024'], 1],
  [['Fri, Mar 1st, 2024', 'April 2024'], 1],
  [['01/03/2024', '03/04/2024'], undefined],
  [['2024.3', '2024.4'], undefined],
])('of the dates %j, those in March add up to %s', (dates, total) => {
  const dated = { columns: ['Date', 'Units'], rows: dates.map((date, at) => [date, `${at + 1}`]) }
  const plan = planFor('Total units in March', dated, 'sales.csv')
  expect(plan && compute(dated, plan, true).findings[0]).toBe(total && `The total Units is ${total}.`)
})

test('exponents and full-width digits are numbers', () => {
  expect(numbersOf(['1.5E+03', '-2e-2', '２．２５', '3 EUR'])).toEqual([1500, -0.02, 2.25, 3])
})

const stock = (price) => ({
  columns: ['Item', 'Units', 'Price'],
  rows: [
    ['Bolt', '1.500', price],
    ['Nut', '12', price],
  ],
})

test.each([
  ['What is the total units?', '2,25', 'The total Units is 1,512.'],
  ['What is the total units?', '2.25', 'The total Units is 13.5.'],
  ['How many rows have more than 100 units?', '2,25', '1 row.'],
  ['What is the total price?', 'on request', undefined],
  ['What is the total per item?', 'on request', 'Bolt: The total Units is 1.5. Nut: The total Units is 12.'],
])('%s, beside prices of %s', (question, price, expected) => {
  const plan = planFor(question, stock(price), 'stock.csv')
  expect(plan && compute(stock(price), plan, true).findings.join(' ')).toBe(expected)
})
