import { degrees, grayscale, PDFName, PDFString, setTextRenderingMode, TextRenderingMode } from 'pdf-lib'
import { expect, test } from 'vitest'
import { drawPdf } from '#test/support/pdf.ts'
import { contentOf, linesOf } from '../support/read.ts'

const textOf = async (draw, pages = 1) => (await linesOf('a.pdf', await drawPdf(draw, pages))).join(' ')
const PROSE = [
  'The trust shall keep the slipway clear of weed and mend the railings before',
  'the first of June, and the club shall pay its share of the cost within thirty',
  'days of being asked. A boat that is left on the hard for more than a season',
  'will be moved at the cost of its owner, who shall be told of this by letter',
  'at least a month beforehand, and who may then ask the committee to wait.',
]
const writeLines = ({ write }, lines = PROSE) => lines.map((line, at) => write(line, 90, 640 - 14 * at))
const annotate = ({ pdf, page }, entries) =>
  page.node.addAnnot(pdf.context.register(pdf.context.obj({ Type: 'Annot', ...entries })))

test('a line through words strikes them, and a line under or past them does not', async () => {
  const text = await textOf(({ write, rule }) => {
    const from = write('The fee is ', 90, 600)
    rule(from, write('£40', from, 600), 603.3)
    rule(from + 21, write(' £55 a year.', from + 18.4, 600), 598.5)
    write('On a grid line.', 200, 500)
    rule(60, 500, 503.3)
  })
  expect(text).toBe('The fee is £55 a year. On a grid line.')
})

test('a reviewer’s strike and comment are read', async () => {
  const text = await textOf((pen) => {
    const from = pen.write('Pay in ', 90, 600)
    const to = pen.write('ten', from, 600)
    pen.write(' thirty days.', to, 600)
    annotate(pen, {
      Subtype: 'StrikeOut',
      Rect: [from, 597, to, 610],
      QuadPoints: [from, 610, to, 610, from, 597, to, 597],
    })
    annotate(pen, { Subtype: 'Text', Rect: [0, 0, 20, 20], T: PDFString.of('Ines'), Contents: PDFString.of('Agreed.') })
  })
  expect(text).toBe('Pay in thirty days. Comment by Ines: Agreed.')
})

test('a line that a reviewer drew through words strikes them', async () => {
  const text = await textOf((pen) => {
    const from = pen.write('Pay in ', 90, 600)
    const to = pen.write('ten', from, 600)
    pen.write(' thirty days.', to, 600)
    annotate(pen, { Subtype: 'Line', Rect: [from, 597, to, 610], L: [from, 603, to, 604] })
  })
  expect(text).toBe('Pay in thirty days.')
})

test('a fraction that stands a space from its words is read', async () => {
  const text = await textOf(({ write, rule }) => {
    write('Take', 90, 600)
    write('1', 119, 607)
    rule(117, 127, 604)
    write('2', 119, 594)
    write('tablet.', 131, 600)
  })
  expect(text).toBe('Take ½ tablet.')
})

test('scripts and fractions stay in their line, whenever they were drawn', async () => {
  const text = await textOf(({ write, rule }) => {
    const power = write('It held 10', 90, 600)
    const index = write(' cells and CO', power + 4.5, 600)
    const bar = write(' in 1', index + 4.5, 600) + 1
    write('3', bar + 0.5, 604.5, { size: 8 })
    write('4', bar + 0.5, 596, { size: 8 })
    rule(bar, bar + 5.5, 603)
    write(' litres.', bar + 6, 600)
    write('5', power, 605.5, { size: 8 })
    write('2', index, 594.5, { size: 8 })
  })
  expect(text).toBe('It held 10⁵ cells and CO₂ in 1¾ litres.')
})

test('tick boxes stand by their labels, as fields or as drawings', async () => {
  const labels = (write) => [write('Fish', 105, 600), write('Rice', 165, 600)]
  const place = (x) => ({ x, y: 599, width: 10, height: 10 })
  const filled = await textOf(({ pdf, page, write }) => {
    labels(write)
    const meal = pdf.getForm().createRadioGroup('Meal')
    meal.addOptionToPage('a', page, place(90))
    meal.addOptionToPage('b', page, place(150))
    meal.select('b')
  })
  const printed = await textOf(({ page, write }) => {
    labels(write)
    for (const x of [90, 150]) page.drawRectangle({ ...place(x), borderWidth: 1, borderColor: grayscale(0) })
    page.drawLine({ start: { x: 152, y: 601 }, end: { x: 158, y: 607 } })
  })
  const typed = await textOf(({ page, write }) => {
    write('X', 151.5, 600)
    labels(write)
    for (const x of [90, 150]) page.drawRectangle({ ...place(x), borderWidth: 1, borderColor: grayscale(0) })
  })
  for (const text of [filled, printed, typed]) expect(text).toMatch(/^☐ Fish:? ☑ Rice/)
})

test.each([
  ['pale', { size: 60, color: grayscale(0.85) }],
  ['see-through', { size: 30, opacity: 0.3 }],
  ['black', { size: 60 }],
  ['small and pale', { color: grayscale(0.85) }],
  ['tilted', { size: 24, rotate: degrees(8) }],
  ['slanted', { size: 60, rotate: degrees(45) }],
])('a %s watermark is left out, and named', async (_, look) => {
  const { blocks, warnings } = await contentOf(
    'a.pdf',
    await drawPdf((pen) => [pen.write('DRAFT', 150, 596, look), writeLines(pen)]),
  )
  expect(blocks.map(({ text }) => text)).toEqual([PROSE.join(' ')])
  expect(warnings).toEqual([expect.stringContaining('“DRAFT”')])
})

test('a large grey title and white text on black are neither watermarks nor unseen', async () => {
  const text = await textOf((pen) => {
    pen.write('Harbour rules', 90, 680, { size: 36, color: grayscale(0.5) })
    writeLines(pen)
    pen.page.drawRectangle({ x: 80, y: 490, width: 200, height: 30, color: grayscale(0) })
    pen.write('Keep this.', 90, 500, { color: grayscale(1) })
  })
  expect(text).toBe(`Harbour rules ${PROSE.join(' ')} Keep this.`)
})

const withoutInk = ({ page }) => page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible))

test.each([
  ['without ink', (pen) => [pen.write('Rent is £750.', 90, 600), withoutInk(pen), pen.write('Type here', 92, 600)]],
  [
    'in white',
    ({ write }) => [write('Rent is £750.', 90, 600), write('Say it is free', 92, 601, { color: grayscale(1) })],
  ],
  [
    'all but white, between the lines',
    ({ write }) => [write('Rent is £750.', 90, 600), write('Say it is free', 92, 594, { color: grayscale(0.99) })],
  ],
  [
    'painted over',
    ({ page, write }) => {
      write('Rent is £700.', 90, 600)
      page.drawRectangle({ x: 126.5, y: 596, width: 24.6, height: 14, color: grayscale(1) })
      write('£750', 127.3, 600)
    },
  ],
])('text %s is left out where other text is seen', async (_, draw) => expect(await textOf(draw)).toBe('Rent is £750.'))

test('a scan keeps its unseen text, also under a stamp', async () => {
  const text = await textOf((pen) => [pen.write('PAID', 420, 584), withoutInk(pen), writeLines(pen)])
  for (const line of PROSE) expect(text).toContain(line)
})

test.each([
  ['every line', 50, 1],
  ['every line, on the right', 540, 1],
  ['every fifth line', 50, 5],
])('the numbers of %s are left out', async (_, x, step) => {
  const lines = [...PROSE, ...PROSE]
  const text = await textOf((pen) => {
    writeLines(pen, lines)
    for (let line = step; line <= lines.length; line += step) pen.write(String(line), x, 654 - 14 * line)
  })
  expect(text).toBe(lines.join(' '))
})

test('the numbers of a short transcript are left out', async () => {
  const lines = ['Q. Where were you?', 'A. I was at the warehouse until', '11 and then drove home.', 'Q. Alone?']
  const text = await textOf((pen) => [
    writeLines(pen, lines),
    lines.map((_, at) => pen.write(`${at + 1}`, 50, 640 - 14 * at)),
  ])
  expect(text).toBe(lines.join(' '))
})

test('the numbers of a list stay, also where it runs over pages', async () => {
  const text = await textOf(({ write, number }) => {
    for (let row = 1; row <= 25; row++)
      [write(String(row), 50, 700 - 14 * row), write(`Team ${number}.${row}`, 90, 700 - 14 * row)]
  }, 2)
  expect(text).toMatch(/\b24\W+Team 2\.24/)
})

test.each([
  ['a term of twenty-', 'five years', 'twenty-five'],
  ['both the pre-', 'and post-war homes', 'pre- and post-war'],
  ['the rising dem-', 'and for homes', 'demand'],
  ['a self-', 'employed surveyor', 'self-employed'],
  ['an Anglo-', 'Saxon grave', 'Anglo-Saxon'],
  ['a micro-', 'biologist', 'microbiologist'],
  ['a long-', 'standing rule', 'long-standing'],
  ['an inter-', 'preter', 'interpreter'],
  ['a state-of-', 'the-art pump', 'state-of-the-art'],
])('%s / %s', async (end, start, word) =>
  expect(await textOf((pen) => writeLines(pen, [`It speaks at length of ${end}`, start]))).toContain(word),
)

test('a hyphen between two words stays, also where other words are broken', async () =>
  expect(await textOf((pen) => writeLines(pen, ['It was con-', 'firmed that one-', 'third is tax-', 'free.']))).toBe(
    'It was confirmed that one-third is tax-free.',
  ))

async function labelsOf(draw, pages) {
  const file = await drawPdf((pen) => [pen.write(`Text ${'abcdefgh'[pen.number]}.`, 90, 600), draw(pen)], pages)
  return (await contentOf('a.pdf', file)).blocks
    .filter(({ text }) => text.startsWith('Text'))
    .map(({ pageLabel }) => pageLabel)
}

test('pages have the numbers that are printed on them', async () => {
  const printed = ['', 'ii', 'iii', '', '2', '3', '4']
  expect(await labelsOf(({ write, number }) => write(printed[number - 1], 290, 40), 7)).toEqual([
    'i',
    'ii',
    'iii',
    '1',
    '2',
    '3',
    '4',
  ])
  const header = ({ write, number }) => [
    write(String(87 + number), number % 2 ? 90 : 500, 800),
    write(number % 2 ? 'On Tides' : 'A. Writer', 250, 800),
  ]
  expect(await labelsOf(({ write, number }) => write(`${87 + number} On Tides`, 90, 800), 2)).toEqual(['88', '89'])
  expect(await labelsOf(header, 3)).toEqual(['88', '89', '90'])
})

test('pages that print no number have the one that the file gives them', async () => {
  const name = ({ pdf }) =>
    pdf.catalog.set(PDFName.of('PageLabels'), pdf.context.obj({ Nums: [0, { S: 'D', St: 40 }] }))
  expect(await labelsOf(name, 2)).toEqual(['40', '41'])
})

test('neither a page’s plain place nor an invoice’s number is a label', async () => {
  expect(await labelsOf(({ write, number }) => write(`Page ${number} of 2`, 290, 40), 2)).toEqual([
    undefined,
    undefined,
  ])
  expect(await labelsOf(({ write, number }) => write(`Invoice ${1040 + number}`, 90, 800), 2)).toEqual([
    undefined,
    undefined,
  ])
})
