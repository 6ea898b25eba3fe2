import { detectAll } from 'jschardet'

const [HEAD_BYTES, SAMPLE_BYTES] = [4096, 16_384]
/** On little evidence, such as the "£" of a bank statement, Romanian or Thai would win by chance. */
const WESTERN_LEAD = 0.01
/** The detector's names that browsers know by another. */
const BROWSER_NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
}
/** Rarer ones would win on short files by chance. The user can still choose them. */
const detectEncodings = [
  ...Object.keys(BROWSER_NAMES),
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  ...[2, 5, 7, 15].map((part) => `iso-8859-${part}`),
  ...'utf-8 koi8-r koi8-u ibm866 euc-jp iso-2022-jp gb18030 big5'.split(' '),
]

const BYTE_ORDER_MARKS: [RegExp, string][] = [
  [/^\xef\xbb\xbf/, 'utf-8'],
  [/^\xff\xfe/, 'utf-16le'],
  [/^\xfe\xff/, 'utf-16be'],
]

/** By its byte-order mark, or else the likeliest. */
export function encodingOf(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => mark.test(String.fromCharCode(...bytes.subarray(0, 3))))
  if (marked) return marked[1]
  // The head, where a page names its encoding, and the text from shortly before the first byte that could tell.
  const telling = bytes.findIndex((byte) => byte > 0x7f)
  const from = Math.max(1, Math.floor(telling / HEAD_BYTES) - 1) * HEAD_BYTES
  const sample = Uint8Array.of(...bytes.subarray(0, HEAD_BYTES), ...bytes.subarray(from, from + SAMPLE_BYTES))
  const [best] = detectAll(sample, { detectEncodings, minimumThreshold: 0 })
    .map(({ encoding, confidence }) => ({ name: encoding?.toLowerCase() ?? 'utf-8', confidence }))
    .map(({ name, confidence }) => ({ name, score: confidence + (name === 'windows-1252' ? WESTERN_LEAD : 0) }))
    .sort((a, b) => b.score - a.score)
  return best ? (BROWSER_NAMES[best.name] ?? best.name) : 'utf-8'
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  // Streaming drops a last character that was cut in half.
  return new TextDecoder(encoding).decode(bytes, { stream: true }).replace(/\r\n?|[\u0085\u2028]/g, '\n')
}
