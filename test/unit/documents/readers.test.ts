import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createReaderClient } from '#documents/reader-client.ts'
import { makeDocx, makeEpub, makeOdf, makePptx, makeXlsx, paragraph, run, zipOf } from '#test/support/office.ts'
import { makePdf } from '#test/support/pdf.ts'
import { inProcess } from '../support/assistant.ts'
import { contentOf, linesOf, read } from '../support/read.ts'

const signal = new AbortController().signal

describe('one table, however it was saved', () => {
  const ROWS = ['City: Zürich; Sales: 12', 'City: Genève; Sales: 30']
  const CSV = 'City,Sales\nZürich,12\nGenève,30\n'
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
  test.each([
    ['clean.csv', CSV],
    ['semicolons.csv', CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')],
    ['tabs.tsv', CSV.replaceAll(',', '\t').replaceAll('\n', '\r')],
    ['hint.csv', `\ufeffsep=|\n${CSV.replaceAll(',', '|')}`],
    ['utf16.csv', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['latin.csv', Buffer.from(CSV, 'latin1')],
    ['titled.csv', `Sales report\n\n${CSV.replace('12\n', '12\n,\n')}`],
    ['quoted.csv', '"City","Sales"\n"Zürich","12"\n"Genève","30"'],
    ['records.json', '[{"City":"Zürich","Sales":12},{"City":"Genève","Sales":30}]'],
    ['records.jsonl', '{"City":"Zürich","Sales":12}\r\n{"City":"Genève","Sales":30}\r\n'],
    ['page.html', '<table><tr><th>City<th>Sales<tr><td>Z&uuml;rich<td>12<tr><td>Genève<td>30</table>'],
    ['table.md', '| City | Sales |\n|-|-|\n| Zürich | 12 |\n| Genève | 30 |'],
    ['book.xlsx', makeXlsx([['Sales report'], [], ['City', 'Sales'], ['Zürich', 12], ['Genève', 30]], 'A1:B1')],
    [
      'no-extension',
      makeXlsx([
        ['City', 'Sales'],
        ['Zürich', 12],
        ['Genève', 30],
      ]),
    ],
    [
      'book.ods',
      makeOdf(
        'spreadsheet',
        `<table:table table:name="S">${CSV.trim()
          .split('\n')
          .map(
            (line) =>
              `<table:table-row>${line.split(',').map(cell).join('')}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`,
          )
          .join('')}<table:table-row table:number-rows-repeated="1000000"/></table:table>`,
      ),
    ],
    [
      'word.rtf',
      String.raw`{\rtf1{\fonttbl{\f0 Arial;}}\intbl City\cell Sales\cell\row\intbl Z\'fcrich\cell 12\cell\row\intbl Gen\u232?ve\cell 30\cell\row\pard\par}`,
    ],
  ])('%s', async (name, content) => {
    expect(
      (await contentOf(name, content)).blocks.filter(({ kind }) => kind === 'row').map(({ text }) => text),
    ).toEqual(ROWS)
  })
})

const numbered = (level) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`
const DOCX = makeDocx(
  [
    paragraph('Terms', '<w:pStyle w:val="h"/>'),
    paragraph('Payment', numbered(0)),
    paragraph(
      `${run('Pay within ')}<w:del><w:r><w:delText>90</w:delText></w:r></w:del><w:ins>${run('30')}</w:ins>${run(' days')}<w:r><w:footnoteReference w:id="2"/></w:r>`,
      numbered(1),
    ),
    paragraph('Notice', numbered(0)),
  ].join(''),
  {
    styles: '<w:style w:styleId="h"><w:name w:val="heading 1"/></w:style>',
    footnotes: `<w:footnote w:id="2">${paragraph('Working days.')}</w:footnote>`,
    numbering:
      '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:lvlText w:val="%1."/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1(%2)"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
  },
)
const MAIL = `From: a@example.test\nTo: b@example.test\nSubject: Plans\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n--b\nContent-Type: text/csv\nContent-Disposition: attachment; filename=list.csv\n\nItem,Count\nNails,40\n--b\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=bad.pdf\n\n%PDF-nothing\n--b--\n`
const SAMPLES = [
  ['a.docx', DOCX, ['Terms', '1. Payment', '1(a) Pay within 30 days [note 1]', 'Note 1: Working days.', '2. Notice']],
  [
    'a.pptx',
    makePptx([{ title: 'Goals', body: 'Grow', notes: 'Be brief' }]),
    ['Goals', 'Grow', 'Speaker notes: Be brief'],
  ],
  [
    'a.xlsx',
    makeXlsx([
      ['Day', 'Share', 'Sum'],
      [[45_000, 14], [0.155, 10], 0.1 + 0.2],
    ]),
    ['Day: 2023-03-15; Share: 15.5%; Sum: 0.3'],
  ],
  [
    'a.odt',
    makeOdf(
      'text',
      '<text:h>Title</text:h><text:list><text:list-item><text:p>One<text:s/>two</text:p></text:list-item></text:list>',
    ),
    ['Title', 'One two'],
  ],
  [
    'a.odp',
    makeOdf(
      'presentation',
      '<draw:page><draw:frame presentation:class="title"><text:p>Goals</text:p></draw:frame></draw:page>',
    ),
    ['Goals'],
  ],
  ['a.epub', makeEpub('<h1>One</h1><p>It began.</p>'), ['One', 'It began.']],
  [
    'a.html',
    '<body><nav><a>Home</a></nav><div class="menu"><a>Shop</a></div><p>Use &lt;script&gt; tags with care, always.</p><script>alert(1)</script><footer>© us</footer>',
    ['Use <script> tags with care, always.'],
  ],
  [
    'a.mhtml',
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n<p>Caf=C3=A9 hours</p>\n--b--\n',
    ['Café hours'],
  ],
  [
    'a.eml',
    MAIL,
    [
      'Plans',
      'From: a@example.test\nTo: b@example.test',
      'See attached.',
      'Attachment: list.csv',
      'Item: Nails; Count: 40',
      'Attachment: bad.pdf',
    ],
  ],
  [
    'a.json',
    '{"id": 12345678901234567890, "owner": {"price": 1.50}}',
    ['id: 12345678901234567890', 'owner', 'price: 1.50'],
  ],
  ['a.csv', 'Item;Price\nTea, green;1,50\nJam;2,25', ['Item: Tea, green; Price: 1,50', 'Item: Jam; Price: 2,25']],
  [
    'short-shift-jis.csv',
    Buffer.from('93738e732c906c90940a8b9e93732c340a91e58de32c370a', 'hex'),
    ['都市: 京都; 人数: 4', '都市: 大阪; 人数: 7'],
  ],
  ['a.log', 'Build \x1b[32mpassed\x1b[0m', ['Build passed']],
  ['a.py', 'def f():\n    a = 1\n\n    return a\n\nf()', ['def f():\n    a = 1\n\n    return a', 'f()']],
  [
    'a.pdf',
    await makePdf([
      ['# Title', 'A sentence that is long enough to be wrapped over two lines of the page, which it then is.'],
    ]),
    ['Title', 'A sentence that is long enough to be wrapped over two lines of the page, which it then is.'],
  ],
]

test.each(SAMPLES)('%s keeps its text and structure', async (name, content, lines) =>
  expect(await linesOf(name, content)).toEqual(lines),
)

test('what the reading changed or missed is told', async () => {
  expect((await contentOf('a.docx', DOCX)).warnings).toEqual([expect.stringContaining('tracked changes')])
  expect((await contentOf('a.eml', MAIL)).warnings).toEqual([expect.stringContaining('“bad.pdf” is damaged')])
})

test('a zip gives its files, those of inner zips too, and no system files', async () => {
  const { files } = await read(
    'a.zip',
    zipOf({ 'x/a.txt': 'a', '__MACOSX/._a': 'x', 'inner.zip': zipOf({ 'b.docx': DOCX }) }),
  )
  expect(files.map(({ name }) => name)).toEqual(['a.txt', 'b.docx'])
})

function claimingToHold(bytes) {
  const zip = Buffer.from(zipOf({ 'a.txt': 'a'.repeat(5000) }))
  zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24)
  return zip
}

test.each([
  ['empty.txt', '', 'empty-file'],
  ['blank.txt', ' \n ', 'empty-file'],
  ['cut.docx', DOCX.slice(0, 300), 'damaged-file'],
  ['login.pdf', '<!doctype html><p>Sign in', 'damaged-file'],
  ['old.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'unsupported-file'],
  [
    'drm.epub',
    makeEpub('x', { 'META-INF/encryption.xml': '<e><enc:CipherReference URI="book/part%201.xhtml"/></e>' }),
    'locked-file',
  ],
  ['deep.zip', [1, 2, 3].reduce((inner) => zipOf({ 'z.zip': inner }), zipOf({ 'a.txt': 'a' })), 'file-too-large'],
  ['huge.zip', claimingToHold(2 ** 31), 'file-too-large'],
  ['lying.zip', claimingToHold(10), 'damaged-file'],
])('%s is refused by name', async (name, content, code) => {
  await expect(read(name, content)).rejects.toMatchObject({ code, message: expect.stringContaining(name) })
})

test('a mangled file ends in a result or an error that names it', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 8 }),
      fc.option(fc.nat()),
      async ([name, content], changes, cut) => {
        const bytes = Buffer.from(content)
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte
        const outcome = await read(name, bytes.subarray(0, cut === null ? undefined : cut % bytes.length)).catch(
          (error) => error,
        )
        if (outcome instanceof Error)
          expect(outcome).toMatchObject({
            code: expect.stringMatching(/-file$|large$/),
            message: expect.stringContaining(name),
          })
      },
    ),
    { seed: 1, numRuns: 300 },
  ))

test('a reader that hangs is ended', async () => {
  const link = inProcess({ read: () => new Promise(() => {}) })
  const reading = createReaderClient(() => link, 1).read(
    { file: new File(['x'], 'slow.pdf') },
    { signal, onEvent: () => {} },
  )
  await expect(reading).rejects.toMatchObject({ code: 'timed-out', message: expect.stringContaining('slow.pdf') })
  await link.ended
})

test.each([
  ['Item,Mass\n,kg\nBolt,2\nNut,1', ['Item: Bolt; Mass kg: 2', 'Item: Nut; Mass kg: 1']],
  ['Item,Mass\nUnit,(kg)\nBolt,2', ['Item Unit: Bolt; Mass (kg): 2']],
  ['Item,Mass,Count\n,kg,-\nBolt,2,9', ['Item: Bolt; Mass kg: 2; Count: 9']],
  ['Item,Mass\nPin,light\nBolt,2', ['Item: Pin; Mass: light', 'Item: Bolt; Mass: 2']],
  ['Low,High\nn/a,n/a\n1,2', ['Low: n/a; High: n/a', 'Low: 1; High: 2']],
])('a row of units belongs to the header, and no other row does: %j', async (csv, lines) => {
  expect(await linesOf('parts.csv', csv)).toEqual(lines)
})

test('a second row of names is part of the header, or is named in a warning where it may be data', async () => {
  expect(await linesOf('parts.csv', 'Part,Size,Stock\nName,Mass,Count\nBolt,2,9')).toEqual([
    'Part Name: Bolt; Size Mass: 2; Stock Count: 9',
  ])
  const warningsOf = async (csv) => (await contentOf('parts.csv', csv)).warnings
  expect(await warningsOf('Details,Values\nItem,Price\nKettle,24\nMug,3')).toEqual([
    expect.stringContaining('“Item, Price” is read as data'),
  ])
  expect(await warningsOf('Item,Price\nKettle,24\nMug,3')).toEqual([])
})

test('millions of letters with no space between them are still text', async () => {
  expect((await linesOf('genome.txt', 'acgt'.repeat(2_500_000))).join('')).toHaveLength(10_000_000)
})

test('a chart on a slide is read as a table, with its gaps and formats', async () => {
  const points = (...values) =>
    values.map((value, at) => (value ? `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>` : '')).join('')
  const series = (name, format, ...values) =>
    `<c:ser><c:tx>${points(name)}</c:tx><c:cat>${points('Q1', 'Q2')}</c:cat><c:val><c:formatCode>${format}</c:formatCode>${points(...values)}</c:val></c:ser>`
  const chart = `<c:title><a:t>Orders</a:t></c:title>${series('Count', 'General', '4.4000000000000004', 7)}${series('Growth', '0%', '', 0.25)}`
  expect(await linesOf('a.pptx', makePptx([{ title: 'Goals', body: '', chart }]))).toEqual([
    'Goals',
    'Orders',
    'Category: Q1; Count: 4.4',
    'Category: Q2; Count: 7; Growth: 25%',
  ])
})

test('an ODT’s headings and lists get the numbers that its editor shows', async () => {
  const rule = (level, settings) => `<text:rule text:level="${level}" ${settings}/>`
  const styles = `<text:outline-style>${rule(1, 'style:num-format="I"')}${rule(2, 'style:num-format="1" text:display-levels="2"')}</text:outline-style>
    <text:list-style style:name="L">${rule(1, 'style:num-format="1" style:num-suffix="." text:start-value="4"')}${rule(2, 'style:num-format="a" style:num-prefix="(" style:num-suffix=")"')}</text:list-style>`
  const item = (text, inner = '') => `<text:list-item><text:p>${text}</text:p>${inner}</text:list-item>`
  const list = (items, settings = '') => `<text:list text:style-name="L" ${settings}>${items}</text:list>`
  const body = [
    '<text:h text:outline-level="1">Terms</text:h><text:h text:outline-level="2">Rent</text:h>',
    list(item('Pay', `<text:list>${item('monthly')}${item('in euros')}</text:list>`)),
    list(item('Keep receipts'), 'text:continue-numbering="true"'),
    list(item('Start again')),
  ]
  expect(await linesOf('a.odt', makeOdf('text', body.join(''), styles))).toEqual([
    'I Terms',
    'I.1 Rent',
    '4. Pay',
    '(a) monthly',
    '(b) in euros',
    '5. Keep receipts',
    '4. Start again',
  ])
})
