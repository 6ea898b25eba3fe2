import fc from 'fast-check'
import ICAL from 'ical.js'
import { degrees } from 'pdf-lib'
import { expect, test } from 'vitest'
import { formatCell } from '#documents/readers/office/xlsx-values.ts'
import { parseJson } from '#documents/readers/parse-json.ts'
import { turnsOf } from '#memory/agenda/turns.ts'
import { readConversation } from '#memory/import/conversation.ts'
import { calendarOf } from '#test/support/calendar.ts'
import { makeDocx, makeOdf, makePptx, makeXlsx, withFiles } from '#test/support/office.ts'
import { drawPdf } from '#test/support/pdf.ts'
import { contentOf, linesOf, read } from '../support/read.ts'

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns })
const word = fc.stringMatching(/^[a-z]{3,8}$/)
const inXml = (prefix, names) =>
  names.split(' ').flatMap((name) => [`<${prefix}${name}>`, `</${prefix}${name.split('\t')[0]}>`])

/** What each format is made of, to be put together in any order. */
const SYNTAX = [
  [
    'a.rtf',
    (text) => `{\\rtf1 ${text}`,
    String.raw`{ } \par \cell \row \intbl \u-3 \u99999 \uc0 \'e9 \' \f1 \* \super \strike \footnote \field \fldinst \mmath \ansicpg9 \ ;`.split(
      ' ',
    ),
  ],
  [
    'a.md',
    String,
    [
      '\n',
      '> ',
      '- ',
      '[[',
      ']]',
      '![[',
      '|',
      '#',
      '^ab1',
      '%%',
      '==',
      '[!x]',
      '---\n',
      '`',
      '[^1]:',
      '<b>',
      '~~',
      '$',
    ],
  ],
  [
    'a.html',
    String,
    inXml('', 'table tr td\tcolspan=9\trowspan=0 th ol\tstart=x li sup del math mfrac pre select option style a'),
  ],
  [
    'a.docx',
    makeDocx,
    inXml('w:', 'p r t tbl tr tc sym sdt del txbxContent fldChar instrText numPr vMerge footnoteReference'),
  ],
  [
    'a.odt',
    (text) => makeOdf('text', text),
    inXml('text:', 'p h list list-item note span s table table-row table-cell'),
  ],
  [
    'styled.html',
    (text) => `<style>${text}</style><p class=a id=b>Words <b>and</b> more`,
    ['{', '}', 'p', '.a', '#b', '>', '*', '[id=', ']', ',', ';', ':', ' ', '/*', '@media print{', 'font:', 'top:-1px'],
  ],
  [
    'a.ods',
    (text) => makeOdf('spreadsheet', `<table:table><table:table-row>${text}`),
    inXml(
      'table:',
      'table-row table-row\tnumber-rows-repeated="x" table-cell\tvalue-type="time"\ttime-value="P" table-cell\tvalue-type="currency"\tvalue="-1" table-cell\tnumber-rows-spanned="9" covered-table-cell p annotation',
    ),
  ],
  [
    'a.pptx',
    (text) => withFiles(makePptx([{}]), { 'ppt/slides/0.xml': `<p:sp><a:p>${text}` }),
    inXml('a:', 'sp p r t rPr\tbaseline="x" tbl tr tc\trowSpan="9" tc\tvMerge="1" m f num sSup nary buChar Fallback'),
  ],
  [
    'a.xlsx',
    (text) => withFiles(makeXlsx([]), { 'xl/sheet.xml': `<sheetData><row>${text}` }),
    inXml(
      '',
      'row row\tr="x" c c\tr="B2"\ts="14" c\tt="s" c\tt="inlineStr" v is r t f mergeCells mergeCell\tref="A1:"',
    ),
  ],
  ['a.csv', String, [',', ';', '\t', '"', '\n', '\n\n', '1', '1,5', 'Total', 'sep=', '%']],
  ['a.txt', String, ['\n', '\n\n', '# ', '===', '- ', '1. ', '-\n', '\t', '\f', '\u00ad', '家']],
  ['a.json', String, ['{', '}', '[', ']', '"a":', '"__proto__":', ',', '1', 'null', '//', '/*', '\n']],
  [
    'a.vtt',
    (text) => `WEBVTT\n\n${text}`,
    ['\n', '\n\n', '00:01.000 --> 00:02.000\n', '-->', '<v A>', '<', '&', '{\\', 'NOTE', '.'],
  ],
  [
    'a.mbox',
    (text) => `From \nTo: a\n${text}`,
    [
      '\n',
      '\n\n',
      '\nFrom \n',
      '>From ',
      'Subject: ',
      '=?x?B?',
      '--b\n',
      'Content-Type: multipart/mixed; boundary=b\n',
    ],
  ],
  [
    'a.ics',
    (text) => calendarOf(`SUMMARY:A|${text}`),
    [
      '|',
      '|DTSTART:20300131T100000',
      '|DTEND;TZID=No/Where:2',
      '|RRULE:FREQ=MONTHLY',
      ';COUNT=9',
      ';BYDAY=-1SU',
      ';INTERVAL=0',
      '|DURATION:P',
      '|END:VEVENT|BEGIN:VTODO',
    ],
  ],
]

test.each(SYNTAX)('any jumble of the syntax of %s is read, or has no text', (name, wrap, tokens) =>
  check(
    100,
    fc.array(fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 4 }, word), { maxLength: 40, size: 'max' }),
    async (parts) => {
      const outcome = await read(name, wrap(parts.join(''))).catch((error) => error)
      if (outcome instanceof Error)
        expect(outcome.code, String(outcome.cause?.stack)).toMatch(/^(?:empty|unsupported)-file$/)
      else for (const { text } of outcome.content.blocks) expect(text).not.toMatch(/undefined|NaN|Invalid Date/)
    },
  ),
)

test('any number in any jumble of a sheet’s format is a figure, a date or the format’s own words', () => {
  const code = fc.constantFrom(
    ...'0 # , . ; % / ? - E+ @ [h] mm ss d yyyy mmmm : " \\ _ * [$R$-416] [Red] [>1] €'.split(' '),
  )
  return check(
    300,
    fc.array(code, { maxLength: 8 }),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }),
    async (codes, value) => {
      expect(formatCell(value, codes.join('')).text).not.toMatch(/^$|undefined|NaN|Invalid/)
    },
  )
})

test('a PDF keeps or names every word, wherever and however it is drawn', () => {
  const place = fc.integer({ min: 100, max: 200 })
  const look = fc.record({ size: fc.constantFrom(7, 11, 40), rotate: fc.constantFrom(0, 0, 8, 90).map(degrees) })
  return check(30, fc.array(fc.tuple(place, place, look), { minLength: 1, maxLength: 8 }), async (pieces) => {
    const words = pieces.map((_, at) => `${at}`.repeat(3))
    const file = await drawPdf(({ write }) => pieces.map((piece, at) => write(words[at], ...piece)))
    const { blocks, warnings } = await contentOf('a.pdf', file)
    const all = [...blocks.map(({ text }) => text), ...warnings].join(' ').normalize('NFKC')
    for (const one of words) expect(all).toContain(one)
  })
})

test('JSON with comments and trailing commas gives what it gives without them', () =>
  check(100, fc.jsonValue(), async (value) => {
    const strict = JSON.stringify(value, null, 1)
    const loose = strict.replace(/([^[{,])\n(?= *[\]}])/g, '$1,\n').replaceAll('\n', ' /* " */ // ]\n')
    const asText = (_, inner) => (typeof inner === 'number' ? JSON.stringify(inner) : inner)
    expect(JSON.stringify(parseJson(loose))).toBe(JSON.stringify(value, asText))
  }))

test('a mailbox gives back every message as it was written', () => {
  const line = fc
    .tuple(fc.constantFrom('', 'From ', '>From ', 'From a 9:00 ', 'To: '), word)
    .map((parts) => parts.join(''))
  const message = fc.tuple(word, fc.array(line, { minLength: 1, maxLength: 4 }))
  return check(
    40,
    fc.array(message, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('\n', '\r\n'),
    async (messages, end) => {
      const text = messages.map(
        ([subject, lines]) =>
          `From a Mon Mar 4 09:00:00 2024\nSubject: ${subject}\n\n${lines.join('\n\n').replace(/^>*From /gm, '>$&')}\n\n`,
      )
      expect(await linesOf('a.mbox', text.join('').replaceAll('\n', end))).toEqual(messages.flat(2))
    },
  )
})

test('subtitles keep every word, wherever the cues cut them', () =>
  check(
    40,
    fc.uniqueArray(word, { minLength: 1, maxLength: 9 }),
    fc.constantFrom('', '.', '-', '?'),
    async (words, stop) => {
      const cues = words.map((one, at) => `${at}\n00:00:0${at},000 --> 00:00:0${at},900\n${one}${stop}\n\n`)
      expect((await linesOf('a.srt', cues.join(''))).join(' ').match(/[a-z]+/g)).toEqual(words)
    },
  ))

test('a repeating event falls on the days that ical.js gives for its rule', () => {
  const DAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA']
  const rules = (day, date) => [
    'DAILY',
    'WEEKLY',
    'MONTHLY',
    'YEARLY',
    `WEEKLY;BYDAY=${[...new Set([day, 'TU', 'SU'])]}`,
    `MONTHLY;BYDAY=${Math.ceil(date / 7)}${day}`,
  ]
  const numbers = [
    [1, 28],
    [0, 5],
    [1, 3],
    [1, 5],
  ].map(([min, max]) => fc.integer({ min, max }))
  return check(60, ...numbers, async (date, kind, interval, count) => {
    const rule = `FREQ=${rules(DAYS[new Date(2030, 2, date).getDay()], date)[kind]};INTERVAL=${interval};COUNT=${count}`
    const first = ICAL.Time.fromData({ year: 2030, month: 3, day: date, hour: 9 })
    const [{ period, repeat }] = (await contentOf('a.ics', calendarOf(`DTSTART:${first.toICALString()}|RRULE:${rule}`)))
      .events
    const walk = ICAL.Recur.fromString(rule).iterator(first)
    const days = Array.from({ length: count }, () => walk.next().toJSDate().setHours(0))
    const firstYear = { start: period.start, end: period.start + 390 * 86_400_000 }
    expect([...turnsOf(repeat, period.start, firstYear)].map(({ start }) => start)).toEqual(
      days.filter((day) => day < firstYear.end),
    )
    expect(repeat.until).toBe(days.at(-1))
  })
})

test('whatever stands in for one message of an export, the others are imported', () =>
  check(100, fc.jsonValue({ maxDepth: 2 }), async (junk) => {
    const claude = (uuid, parent) => ({ uuid, parent_message_uuid: parent, sender: 'human', text: uuid })
    const chatGpt = (text, parent) => ({ parent, message: { author: { role: 'user' }, content: { parts: [text] } } })
    const exports = [
      { chat_messages: [claude('a', 'root'), junk, claude('c', 'b')] },
      { current_node: 'c', mapping: { a: chatGpt('a', null), b: junk, c: chatGpt('c', 'b') } },
    ]
    for (const one of exports) expect(readConversation(one, 0).messages.map(({ text }) => text)).toEqual(['a', 'c'])
  }))
