import { expect, test } from 'vitest'
import { makeOdf, makeXlsx, withFiles, withParts } from '#test/support/office.ts'
import { contentOf, linesOf } from '../support/read.ts'

const book = (value, style) =>
  withFiles(
    makeXlsx([
      ['Item', 'Value'],
      ['A', [value, 1]],
      ['B', 1],
    ]),
    { 'xl/styles.xml': style },
  )
const formatted = (value, format) =>
  book(
    value,
    typeof format === 'number'
      ? `<cellXfs><xf/><xf numFmtId="${format}"/></cellXfs>`
      : `<numFmts><numFmt numFmtId="200" formatCode='${format}'/></numFmts><cellXfs><xf/><xf numFmtId="200"/></cellXfs>`,
  )
const cell = (text, settings = '') => `<table:table-cell ${settings}><text:p>${text}</text:p></table:table-cell>`
const row = (cells, settings = '') => `<table:table-row ${settings}>${cells}</table:table-row>`
const ods = (rows, styles = '') =>
  makeOdf(
    'spreadsheet',
    `<table:table table:name="S">${row(cell('Item') + cell('Value'))}${rows}</table:table>`,
    styles,
  )
const ONE = cell('1', 'office:value-type="float" office:value="1"')

test.each([
  [-1234.5, '[$R$-416] #,##0.00', '-R$1234.5'],
  [24.567, '"CHF" #,##0.00', '24.567 CHF'],
  [24.5, '#,##0.00 CHF', '24.5 CHF'],
  [99, String.raw`_-* #,##0.00\ "kr"_-`, '99 kr'],
  [12, 44, '12'],
  [1_234_567, '£0.0,,"M"', '£1234567'],
  [1_234_567.5, '# ##0.00', '1234567.5'],
  [7 / 24 - 1e-12, '[h]:mm', '7:00'],
  [36.5 / 24, 46, '36:30:00'],
  [75 / 1440, '[mm]:ss', '1:15:00'],
  [2.5, 'd "days" h:mm', '60:00'],
  [-4, '0.00 "CR";0.00 "DR"', '-4 DR'],
  [-4, '"CHF" 0;[Red]-0', '-4 CHF'],
  [252.5 / 86_400, 'mm:ss.0', '0:04:12.5'],
  [0.75, 'h:mm AM/PM', '18:00'],
  [45_000, 'mmmm', '2023-03-15 (March)'],
  [44_986, 'mmm-yy', 'March 2023'],
  [45_000, 'dddd', '2023-03-15 (Wednesday)'],
  [45_000, 31, '2023-03-15'],
  [45_000, '[$-411]ggge"年"m"月"d"日"', '2023-03-15'],
  [45_000.999_999_9, 'd/m/yy h:mm', '2023-03-16 00:00'],
  [501, '00000', '00501'],
  [5_550_142_233, '(000) 000-0000', '(555) 014-2233'],
  [0, '"Yes";;"No"', 'No'],
  [15, '0"%"', '15%'],
  [3, '[nonsense', '3'],
])('XLSX: %s as %s is %s', async (value, format, text) =>
  expect((await linesOf('a.xlsx', formatted(value, format)))[0]).toBe(`Item: A; Value: ${text}`),
)

test.each([
  ['1.235', 'float" office:value="1234.56', '1234.56'],
  ['$(12.00)', 'float" office:value="-12', '-$12'],
  ['1 234,50 kr', 'currency" office:currency="SEK" office:value="1234.5', '1234.5 SEK'],
  ['R$ 9,90', 'currency" office:currency="BRL" office:value="9.9', 'R$9.9'],
  ['£1.2M', 'float" office:value="1234567', '£1234567'],
  ['12%', 'percentage" office:value="0.1234', '12.34%'],
  ['00501', 'float" office:value="501', '00501'],
  ['03/04/23', 'date" office:date-value="2023-03-04', '2023-03-04'],
  ['12:30', 'time" office:time-value="PT36H30M00S', '36:30'],
  ['WAHR', 'boolean" office:boolean-value="true', 'TRUE'],
])('ODS: a cell that shows %s gives its value', async (shown, value, text) => {
  const file = ods(row(cell('A') + cell(shown, `office:value-type="${value}"`)) + row(cell('B') + ONE))
  expect((await linesOf('a.ods', file))[0]).toBe(`Item: A; Value: ${text}`)
})

test('a word that sums do not know stays out of the table’s cells', async () =>
  expect((await contentOf('a.xlsx', formatted(8, '0" crates"'))).tables[0].rows[0]).toEqual(['A', '8']))

test('a struck figure is in no sum', async () => {
  const xlsx = book(77, '<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs>')
  const struck =
    '<style:style style:name="s" style:family="table-cell"><style:text-properties style:text-line-through-type="single"/></style:style>'
  const sheet = ods(
    row(cell('A') + cell('77', 'table:style-name="s" office:value-type="float" office:value="77"')) +
      row(cell('B') + ONE),
    struck,
  )
  for (const [name, file] of [
    ['a.xlsx', xlsx],
    ['a.ods', sheet],
  ])
    expect((await contentOf(name, file)).tables[0].rows).toEqual([
      ['A', ''],
      ['B', '1'],
    ])
})

test('repeated rows are all read', async () => {
  const file = ods(row(cell('A') + ONE, 'table:number-rows-repeated="2500"'))
  expect((await contentOf('a.ods', file)).tables[0].rows).toHaveLength(2500)
})

test('comments name their row, and a thread is not read twice', async () => {
  const sheet = withParts(
    makeXlsx([
      ['Item', 'Value'],
      ['Roof', 1],
    ]),
    'xl/sheet.xml',
    {
      comments: '<comment ref="B2"><text><t>[Threaded comment] Dear.</t></text></comment>',
      threadedComment: '<threadedComment ref="B2" personId="p"><text>Dear.</text></threadedComment>',
    },
  )
  const xlsx = withParts(sheet, 'xl/workbook.xml', { person: '<person id="p" displayName="Ines"/>' })
  const note = '<office:annotation><dc:creator>Ines</dc:creator><text:p>Dear.</text:p></office:annotation>'
  const lines = ['Item: Roof; Value: 1', 'Comment by Ines on “Roof (B2)”: Dear.']
  expect(await linesOf('a.xlsx', xlsx)).toEqual(lines)
  expect(await linesOf('a.ods', ods(row(cell('Roof') + ONE.replace('<text:p>', `${note}<text:p>`))))).toEqual(lines)
})

test('a tick box is read in the cell under it', async () => {
  const control = (top, state) =>
    `<v:shape><x:ClientData ObjectType="Checkbox"><x:Anchor>2, 0, ${top}, 1, 3, 0, ${top + 1}, 0</x:Anchor>${state}</x:ClientData></v:shape>`
  const file = withParts(
    makeXlsx([
      ['Guest', 'Seats', 'Paid'],
      ['Al', 2],
      ['Bo', 3],
    ]),
    'xl/sheet.xml',
    { vmlDrawing: control(1, '<x:Checked>1</x:Checked>') + control(2, '') },
  )
  expect(await linesOf('a.xlsx', file)).toEqual(['Guest: Al; Seats: 2; Paid: ☑', 'Guest: Bo; Seats: 3; Paid: ☐'])
})
