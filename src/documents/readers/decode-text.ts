import { detectAll } from 'jschardet'

const SAMPLE_BYTES = 32_768
/** On little evidence, such as the "£" of a bank statement, Romanian or Thai would win by chance. */
const WESTERN_LEAD = 0.01
/** The detector's names that browsers know by another. */
const BROWSER_NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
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
  ...'utf-8 iso-8859-2 koi8-r ibm866 euc-jp iso-2022-jp gb18030 big5'.split(' '),
]

/** The likeliest encoding. The sample starts shortly before the first byte that could tell. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 4)
  const [best] = detectAll(bytes.subarray(from, from + SAMPLE_BYTES), { detectEncodings, minimumThreshold: 0 })
    .map(({ encoding, confidence }) => ({ name: encoding?.toLowerCase() ?? 'utf-8', confidence }))
    .map(({ name, confidence }) => ({ name, score: confidence + (name === 'windows-1252' ? WESTERN_LEAD : 0) }))
    .sort((a, b) => b.score - a.score)
  return best ? (BROWSER_NAMES[best.name] ?? best.name) : 'utf-8'
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  // Streaming drops a last character that was cut in half.
  return new TextDecoder(encoding).decode(bytes, { stream: true }).replace(/\r\n?|[\u0085\u2028]/g, '\n')
}
