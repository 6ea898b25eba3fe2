import { makeDocx, makeOdf, paragraph, zipOf } from './office.ts'

/** The start of a PNG, which is all that tells its size. */
export function pngHeader(side: number): Buffer {
  const header = Buffer.from('89504e470d0a1a0a0000000d49484452000000000000000001000000000000000000', 'hex')
  header.writeUInt32BE(side, 16)
  header.writeUInt32BE(side, 20)
  return header
}

/** An Office file that says that one of its parts expands to this much. */
function claiming(file: Uint8Array, part: string, megabytes: number): Buffer {
  const zip = Buffer.from(file)
  zip.writeUInt32LE(megabytes * 2 ** 20, zip.lastIndexOf(part) - 22)
  return zip
}

const SHEET = 'xl/worksheets/sheet1.xml'
const WIDE_ROW = '<table:table-cell table:number-columns-repeated="9000"><text:p>a</text:p></table:table-cell>'

/** Files that are past a limit, each with the words that name it. */
export const OVERSIZED: [name: string, limit: string, make: () => string | Uint8Array][] = [
  ['long.docx', '50 MB', () => claiming(makeDocx(paragraph('a')), 'word/document.xml', 100)],
  ['long.xlsx', '150 MB', () => claiming(zipOf({ '[Content_Types].xml': '', [SHEET]: 'a' }), SHEET, 200)],
  ['long.txt', '50 MB', () => Buffer.alloc(51 * 2 ** 20, 'a ')],
  ['huge.png', '120 megapixels', () => pngHeader(16_000)],
  ['deep.html', '1,000 levels', () => `${'<div>'.repeat(100_000)}a`],
  ['deep.docx', '1,000 levels', () => makeDocx('<w:sdt>'.repeat(100_000))],
  ['deep.json', '1,000 levels', () => `${'['.repeat(100_000)}1${']'.repeat(100_000)}`],
  ['deep.rtf', '1,000 levels', () => `{\\rtf1 ${'{'.repeat(100_000)}a`],
  ['deep.md', '100 levels', () => `${'> '.repeat(100_000)}a`],
  ['wide.csv', '10 million cells', () => `${'a,'.repeat(20_000)}\n${'1,2\n'.repeat(1000)}`],
  ['spans.html', '10 million cells', () => `<table>${'<tr><td colspan=99 rowspan=999>a<td>b'.repeat(2000)}`],
  [
    'copies.ods',
    '10 million cells',
    () =>
      makeOdf(
        'spreadsheet',
        `<table:table><table:table-row table:number-rows-repeated="9000">${WIDE_ROW}</table:table-row></table:table>`,
      ),
  ],
]
