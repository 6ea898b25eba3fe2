import { analyse } from 'chardet'

const DOUBLE_BYTE = /^(?:Shift_JIS|EUC-|GB18030|Big5)/
const SAMPLE_BYTES = 32_768
/** Below this, statistics are guessing, and Western text is the likeliest. */
const LEAST_CONFIDENCE = 25

/** Text by its byte-order mark, else as UTF-8 if it is that, else as `declared`, else by statistics. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const text = decodeWide(bytes) ?? decodeUtf8(bytes) ?? decodeLegacy(bytes, declared)
  return text.replace(/\r\n?|[\u0085\u2028]/g, '\n').replace(/^\ufeff+/, '')
}

/** Returns nothing if the browser does not know the encoding, or the bytes are not valid in it. */
function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    // Streaming forgives a last character that was cut in half.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  } catch {
    return undefined
  }
}

function decodeWide(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes)
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes)
  const sample = bytes.subarray(0, 1024)
  const zeroShare = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / (sample.length / 2)
  const [even, odd] = [zeroShare(0), zeroShare(1)]
  if (Math.max(even, odd) < 0.4 || Math.min(even, odd) > 0.05) return undefined
  return new TextDecoder(odd > even ? 'utf-16le' : 'utf-16be').decode(bytes)
}

/** Other encodings almost never form valid UTF-8 by chance, so a few bad bytes among many good ones are damage. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes)
  if (text.includes('\u001b$B')) return decodeStrictly(bytes, 'iso-2022-jp') ?? text
  if (!text.includes('\ufffd') || decodeStrictly(bytes, 'utf-8') === text) return text
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '')
  return beyondAscii.replaceAll('\ufffd', '').length >= 0.8 * beyondAscii.length ? text : undefined
}

function decodeLegacy(bytes: Uint8Array, declared: string | undefined): string {
  const stated = declared && !/utf|ascii/i.test(declared) ? decodeStrictly(bytes, declared) : undefined
  if (stated !== undefined) return stated
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 256)
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_BYTES))
  // Western text has its accents one at a time. In runs they are pairs of bytes, and a short file gives only a weak guess at whose.
  const isPaired =
    bytes
      .subarray(start, start + SAMPLE_BYTES)
      .filter((byte, at, all) => byte > 0x7f && (all[at + 1] ?? 0) > 0x7f && (all[at + 2] ?? 0) > 0x7f).length > 1
  for (const { name, confidence } of guesses) {
    const isLikely = confidence >= LEAST_CONFIDENCE || (isPaired && DOUBLE_BYTE.test(name))
    const text = isLikely && !name.startsWith('UTF') ? decodeStrictly(bytes, name) : undefined
    if (text !== undefined) return text
  }
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}
