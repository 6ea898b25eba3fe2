import { chardet } from 'jschardet'

/** The detector's names that browsers know by another. */
const BROWSER_NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
}
/** Rarer ones would win by chance, as Thai does on a bank statement. The user can still choose them. */
const includeEncodings = [
  ...Object.keys(BROWSER_NAMES),
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  ...'utf-8 utf-16 iso-8859-2 koi8-r euc-jp iso-2022-jp gb18030 big5'.split(' '),
]

export function encodingOf(bytes: Uint8Array): string {
  const name = chardet.detect(bytes, { includeEncodings, maxBytes: 1_000_000 }).encoding?.toLowerCase() ?? 'utf-8'
  // The detector has one name for both byte orders.
  if (name === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le'
  return BROWSER_NAMES[name] ?? name
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  // Streaming drops a last character that was cut in half.
  return new TextDecoder(encoding)
    .decode(bytes, { stream: true })
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\u0085\u2028]/g, '\n')
}
