import { describe, expect, test } from 'vitest'
import { chunk } from '#documents/chunking/chunk.ts'
import { cite } from '#documents/passage-text.ts'
import { describePlace } from '#shared/place.ts'
import { contentOf, linesOf } from '../support/read.ts'

const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`

/** The bytes of a text in an encoding that has one byte a character. */
function encode(text, encoding) {
  const all = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  )
  return Uint8Array.from(text, (character) => all.indexOf(character))
}

describe('encodings', () => {
  test.each([
    ['windows-1252', 'Date,Payee,Amount 01/02/2024,TESCO STORES,£12.50 02/02/2024,SHELL,£40.00'],
    ['windows-1252', 'The rent is £900 – don’t be late.'],
    ['windows-1252', 'Add ½ cup and 25 µg'],
    ['windows-1252', 'Prénom;Métier Hélène;infirmière François;élève'],
    ['windows-1252', `${'The fee was paid in full. '.repeat(2000)}The café took £3.10.`],
    ['windows-1250', 'Miasto;Liczba Łódź;12 Kraków;30 Gdańsk;4'],
    ['windows-1250', 'Proszę zapłacić czynsz do piątego dnia każdego miesiąca.'],
    ['iso-8859-2', 'Proszę zapłacić czynsz do piątego dnia każdego miesiąca.'],
    ['windows-1250', 'Nájemné se platí každý měsíc do pátého dne.'],
    ['windows-1251', 'Город;Число Москва;4'],
    ['windows-1254', 'Kirayı her ayın beşine kadar ödeyiniz.'],
  ])('%s is told from the bytes (%#)', async (encoding, text) => {
    expect(await contentOf('a.txt', encode(text, encoding))).toMatchObject({ encoding, blocks: [{ text }] })
  })

  test.each([
    ['big-endian', Buffer.from('\ufeffZürich café', 'utf16le').swap16()],
    ['of Japanese', Buffer.from('\ufeff家賃は九万円', 'utf16le').swap16(), '家賃は九万円'],
    ['with no mark', Buffer.from('Zürich café', 'utf16le')],
  ])('UTF-16, %s', async (_, bytes, text = 'Zürich café') => expect(await linesOf('a.txt', bytes)).toEqual([text]))

  test('UTF-8 stays that wherever the sample cuts it, and whatever the page claims', async () => {
    for (const lead of ['', 'a', 'ab'])
      expect((await contentOf('a.txt', lead + '家賃'.repeat(9000))).encoding).toBe('utf-8')
    expect(await linesOf('a.html', '<meta charset="iso-8859-1"><p>Café')).toEqual(['Café'])
  })

  test('a guess is told of, and so are letters that could not be read', async () => {
    const warningsOf = async (content, options) => (await contentOf('a.txt', content, options)).warnings
    const western = encode('The rent is £900.', 'windows-1252')
    expect(await warningsOf(western)).toEqual([expect.stringMatching(/taken for windows-1252.*Mend garbled/)])
    expect(await warningsOf(western, { encoding: 'utf-8' })).toEqual([expect.stringContaining('could not be read')])
    expect(await warningsOf(western, { encoding: 'windows-1252' })).toEqual([])
    expect(await warningsOf('The rent is £900.')).toEqual([])
    expect(await warningsOf(Buffer.from('The rent is £900.', 'utf16le'))).toEqual([expect.stringContaining('utf-16le')])
    expect(await warningsOf(Buffer.from('\ufeffThe rent is £900.', 'utf16le'))).toEqual([])
  })

  test('a page that names its encoding is believed', async () => {
    for (const [encoding, text] of [
      ['windows-1250', '5 Ł'],
      ['windows-1252', '5 £'],
    ]) {
      const page = `<meta charset="${encoding}"><!--${'-'.repeat(50_000)}--><p>${text}`
      expect(await linesOf('a.html', encode(page, encoding))).toEqual([text])
    }
  })

  test('a chosen encoding overrules the guess', async () => {
    expect(await linesOf('a.txt', encode('José', 'macintosh'), { encoding: 'macintosh' })).toEqual(['José'])
  })
})

test.each([
  ['tsconfig.json', '// Settings\n{ /* all */ "url": "http://a/*b*/", "days": [1, 2.50,], }'],
  ['settings.jsonc', '{"url": "http://a/*b*/", // where\n"days": [1, 2.50]}'],
])('%s is JSON despite its comments and commas', async (name, text) => {
  expect(await contentOf(name, windows(text))).toMatchObject({
    blocks: [{ text: 'url: http://a/*b*/' }, { text: 'days: 1, 2.50' }],
    warnings: [],
  })
})

test.each([
  ['Ask [[People/Ada Voss|Ada]] first. ^a1b2c3', 'Ask Ada first.'],
  ['See [[Home/Roof#Leaks]], [[Roof#^77aa01]] and [[#Costs]].', 'See Roof › Leaks, Roof and Costs.'],
  ['![[plans/attic.png|300]] ![[Lease.pdf#page=3]]', '(embedded: attic.png) (embedded: Lease.pdf)'],
  ['[[snake_case_note]] is ==due== %%or is it%%', 'snake_case_note is due (comment: or is it)'],
  ['> [!WARNING]- Step\n> Mind it.', 'Warning: Step\nMind it.'],
  ['%%\nA draft\n%%', 'Comment: A draft'],
  ['```\n%%\nA rule\n%%\n```', '%%\nA rule\n%%'],
  ['| Who | Job |\n|-|-|\n| [[People/Ada\\|Ada]] | Roof |', 'Who: Ada; Job: Roof'],
  ['---\nowner: "[[People/Ada]]"\n---', 'owner: "Ada"'],
  ['`[[code]]` [[1]](http://a.test) [[ -f x ]] [[1,2],[3]] a == b == c 2 ^10', undefined],
])('Obsidian’s %j', async (markdown, line = '[[code]] [1] [[ -f x ]] [[1,2],[3]] a == b == c 2 ^10') => {
  expect(await linesOf('note.md', markdown)).toEqual([line])
})

test('a Jupyter notebook gives its prose, code and results, and no pictures', async () => {
  const code = (source, ...outputs) => ({ cell_type: 'code', execution_count: 1, metadata: {}, source, outputs })
  const cells = [
    { cell_type: 'markdown', source: ['# Tides\n', '![x](attachment:x.png)'], attachments: { 'x.png': {} } },
    code('fit()', { output_type: 'stream', text: ['\r 10%\r100%\n', 'loss 0.25\n'] }),
    code(['plot()'], { data: { 'image/png': 'iVBORw0KGgo=', 'text/plain': ['<Figure size 640x480>'] } }),
    code('df', {
      data: { 'text/html': ['<table><tr><th>Port<th>Range', '<tr><td>Hull<td>7</table>'], 'text/plain': 'Port' },
    }),
    code('1/0', { ename: 'ZeroDivisionError', evalue: 'division by zero', traceback: ['\x1b[0;31m---'] }),
  ]
  const lines = ['Tides', 'fit()', '100%\nloss 0.25', 'plot()', 'df', 'Port: Hull; Range: 7', '1/0']
  for (const name of ['tides.ipynb', 'download'])
    expect(await linesOf(name, JSON.stringify({ cells, nbformat: 4 }, null, 1))).toEqual([
      ...lines,
      'ZeroDivisionError: division by zero',
    ])
})

test.each([
  ['a.csv', '```csv\nItem,Fee\nCafé,4\n```\n'],
  ['a.json', '```json\n[{"Item": "Café", "Fee": 4}]\n```'],
])('%s is read between Markdown’s fences', async (name, text) =>
  expect(await linesOf(name, text)).toEqual(['Item: Café; Fee: 4']),
)

test('RTF may have its letters in UTF-8', async () =>
  expect(await linesOf('a.rtf', String.raw`{\rtf1 Café Łódź caf\'e9\par}`)).toEqual(['Café Łódź café']))

test('a notebook’s cell that cannot be read is counted', async () => {
  const cells = [null, { cell_type: 'markdown', source: 'Kept' }]
  expect(await contentOf('a.ipynb', JSON.stringify({ cells }))).toMatchObject({
    blocks: [{ text: 'Kept' }],
    warnings: ['1 of its cells could not be read.'],
  })
})

describe('mbox', () => {
  const mailbox = (envelope) =>
    [
      `${envelope}\nSubject: =?iso-8859-1?Q?Caf=E9?=\nFrom: a@example.test\n\nShut on Monday.\n\n>From Tuesday, open.\n\nFrom now on\nNote: cash only.\n`,
      `${envelope}\nFrom: b@example.test\nDate: Mon, 4 Mar 2024 23:30:00 -0800\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Transfer-Encoding: base64\n\n${btoa('The code is 12.')}\n--b\nContent-Disposition: attachment; filename=n.txt\n\nKeys\n--b--\n`,
    ].join('\n')
  test.each([
    ['Takeout.mbox', mailbox('From 1780@xxx Mon Mar 04 09:00:00 +0000 2024')],
    ['Inbox', windows(mailbox('From - Mon Mar  4 09:00:00 2024'))],
    ['Sent', mailbox('From ').replaceAll('\n', '\r')],
  ])('%s gives each message under its subject', async (name, text) => {
    expect(await linesOf(name, text)).toEqual([
      ...['Café', 'From: a@example.test', 'Shut on Monday.', 'From Tuesday, open.', 'From now on', 'Note: cash only.'],
      ...[
        '(no subject)',
        'From: b@example.test\nDate: Mon, 4 Mar 2024 23:30:00 -0800',
        'The code is 12.',
        'Attachment: n.txt',
        'Keys',
      ],
    ])
  })
})

describe('subtitles', () => {
  const timed = async (name, text) => (await contentOf(name, text)).blocks.map(({ time, text }) => [time, text])
  const SRT =
    '1\n00:00:01,000 --> 00:00:03,000\n{\\an8}<i>The mill was</i>\nbuilt by Dr.\n \n2\n00:00:03,100-->00:00:05,000\nVoss in 1790.\n\n3\n01:02:05,900 --> 01:02:08,000\n- Is 2 < 3?\n- Yes.'

  test.each([SRT, windows(SRT)])('cues are joined into sentences, each with its time', async (text) => {
    expect(await timed('film.txt', text)).toEqual([
      [1, 'The mill was built by Dr. Voss in 1790.'],
      [3725, '- Is 2 < 3?'],
      [3725, '- Yes.'],
    ])
  })

  test('a quote is cited by its own time', async () => {
    const { blocks } = await contentOf('film.srt', `${SRT}\n\n4\n01:02:20,000 --> 01:02:22,000\nGood.`)
    const [early, late] = chunk('id', blocks, { size: 900, overlap: 0 })
    const placeOf = (passage, quote) => describePlace(cite({ ...passage, documentName: 'film.srt' }, quote))
    expect([placeOf(early), placeOf(late), placeOf(late, 'Good.')]).toEqual([
      'film.srt, 0:01',
      'film.srt, 1:02:05',
      'film.srt, 1:02:20',
    ])
  })

  test('a meeting keeps its speakers, and no notes or styles', async () => {
    const text =
      'WEBVTT\n\nNOTE made today\n\nSTYLE\n::cue { color: red }\n\na/1-0\n00:10.000 --> 00:12.000 align:start\n<v Ada Voss>R&amp;D is</v>\n\n00:12.000 --> 00:14.000\n<v Ada Voss>late</v>\n\n00:14.000 --> 00:15.000\n<v Bo>Why?</v>'
    expect(await timed('call.vtt', text)).toEqual([
      [10, 'Ada Voss: R&D is late'],
      [14, 'Bo: Why?'],
    ])
  })

  test('a name written into each cue does not cut the sentence', async () => {
    const text = 'WEBVTT\n\n00:01.000 --> 00:02.000\nAda Voss: The fee\n\n00:02.000 --> 00:03.000\nAda Voss: is £5.'
    expect(await timed('zoom.vtt', text)).toEqual([[1, 'Ada Voss: The fee is £5.']])
  })

  test('live captions say each line once', async () => {
    const text =
      'WEBVTT\nKind: captions\n\n00:01.000 --> 00:02.990\n \nknead<00:00:01.500><c> the dough</c>\n\n00:02.990 --> 00:03.000\nknead the dough\n \n\n00:03.000 --> 00:05.000\nknead the dough\nfor<00:00:03.400><c> an hour</c>\n'
    expect(await timed('bread.en.vtt', text)).toEqual([[1, 'knead the dough for an hour']])
  })

  test('a cue with a faulty time is counted', async () => {
    const { warnings } = await contentOf('a.srt', `Made by hand\n\n${SRT}\n\n4\n00:0x:09,000 --> 00:00:10,000\nLost`)
    expect(warnings).toEqual([expect.stringMatching(/^1 of its subtitles/)])
  })
})
