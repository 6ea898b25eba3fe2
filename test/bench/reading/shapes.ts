import { seededRandom } from '#shared/random.ts'
import { makeDocx, makeEpub, makeOdf, makeXlsx, paragraph } from '../../support/office.ts'
import { makePdf } from '../../support/pdf.ts'

/** Makes a file of about this many bytes, counted before any zipping. */
type Shape = (bytes: number) => string | Uint8Array | Promise<Uint8Array>

const WORDS = 'the a of lease rent garden must tenant before notice repair month any water is by key paid'.split(' ')
const random = seededRandom(1)
const below = (count: number): number => Math.floor(random() * count)
const words = (count: number): string => Array.from({ length: count }, () => WORDS[below(WORDS.length)]).join(' ')
const sentence = (): string => `The ${words(12)} ${below(1000)}.`
const prose = (): string => Array.from({ length: 4 }, sentence).join(' ')
const clock = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 19)

function partsOf<Part>(bytes: number, part: (at: number) => Part): Part[] {
  const size = String(part(1000)).length
  return Array.from({ length: Math.ceil(bytes / size) }, (_, at) => part(at))
}
const fill = (bytes: number, part: (at: number) => string): string => partsOf(bytes, part).join('')
const cells = (at: number): (string | number)[] => [`Order ${at}`, words(2), below(900), below(50), words(3)]
const odsCell = (text: string | number): string => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
/** What a row of five cells takes in a sheet's XML, over what it takes as CSV. */
const SHEET_MARKUP = 7

/** As people bring them. */
export const ORDINARY: Record<string, Shape> = {
  'book.txt': (bytes) => fill(bytes, () => `${prose()}\n\n`),
  'book.md': (bytes) => fill(bytes, (at) => `## Part ${at}\n\n${prose()} [[Note ${at}]]\n\n- ${sentence()}\n\n`),
  'page.html': (bytes) => fill(bytes, (at) => `<div><h2>Part ${at}</h2><p>${prose()} <b>Yes</b></p></div>`),
  'book.epub': (bytes) => makeEpub(fill(bytes, () => `<p>${prose()}</p>`)),
  'book.docx': (bytes) => makeDocx(fill(bytes, () => paragraph(prose()))),
  'book.odt': (bytes) =>
    makeOdf(
      'text',
      fill(bytes, () => `<text:p>${prose()}</text:p>`),
    ),
  'book.pdf': (bytes) => makePdf(partsOf(bytes, () => Array.from({ length: 8 }, prose))),
  'book.rtf': (bytes) => `{\\rtf1 ${fill(bytes, () => `{\\b Note} ${prose()}\\par\n`)}}`,
  'rows.csv': (bytes) => `Order,Item,Price,Count,Note\n${fill(bytes, (at) => `${cells(at)}\n`)}`,
  'rows.xlsx': (bytes) => makeXlsx(partsOf(bytes / SHEET_MARKUP, cells)),
  'rows.ods': (bytes) =>
    makeOdf(
      'spreadsheet',
      `<table:table>${fill(bytes, (at) => `<table:table-row>${cells(at).map(odsCell).join('')}</table:table-row>`)}</table:table>`,
    ),
  'rows.json': (bytes) => `[${fill(bytes, (at) => `{"id": ${at}, "item": "${words(3)}", "price": ${below(900)}},\n`)}]`,
  'notebook.ipynb': (bytes) =>
    `{"cells": [${fill(bytes, () => `{"cell_type": "markdown", "source": "${prose()}"}, {"cell_type": "code", "source": "f()"},`)}]}`,
  'mail.mbox': (bytes) =>
    fill(bytes, (at) => `From a Mon Mar 4 09:00:00 2024\nSubject: Note ${at}\n\n${prose()}\n\n${prose()}\n\n`),
  'diary.ics': (bytes) =>
    `BEGIN:VCALENDAR\n${fill(bytes, (at) => `BEGIN:VEVENT\nUID:${at}\nSUMMARY:${words(3)}\nDTSTART;TZID=Asia/Tokyo:20300419T140000\nDESCRIPTION:${prose()}\nEND:VEVENT\n`)}END:VCALENDAR`,
  'talk.srt': (bytes) => fill(bytes, (at) => `${at}\n${clock(at)},000 --> ${clock(at)},900\n${sentence()}\n\n`),
}

/** Inside the limits, in the shapes that make a parser slow. */
export const AWKWARD: Record<string, Shape> = {
  'one-line.txt': (bytes) => fill(bytes, () => `${sentence()} `),
  'one-word.txt': (bytes) => 'a'.repeat(bytes),
  'spaces.txt': (bytes) => `a${' '.repeat(bytes)}b`,
  'short-lines.txt': (bytes) => fill(bytes, () => `${words(2)}\n`),
  'one-line.md': (bytes) => fill(bytes, () => `*${sentence()}* `),
  'one-line.js': (bytes) => fill(bytes, (at) => `f(${at});`),
  'one-row.csv': (bytes) => fill(bytes, () => `${words(2)},`),
  'one-paragraph.html': (bytes) => `<p>${fill(bytes, () => `<i>${sentence()}</i><br>`)}`,
  'one-paragraph.docx': (bytes) => makeDocx(paragraph(fill(bytes, () => `<w:r><w:t>${sentence()} </w:t></w:r>`))),
  'deep.html': (bytes) => fill(bytes, () => `${'<div class="menu">'.repeat(900)}${prose()}${'</div>'.repeat(900)}`),
  'deep.json': (bytes) => `[${fill(bytes, () => `${'{"a":'.repeat(900)}"${prose()}"${'}'.repeat(900)},`)}]`,
}
