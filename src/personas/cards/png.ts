import { AlcoveError } from '#shared/errors.ts'

type Bytes = Uint8Array<ArrayBuffer>

interface Chunk {
  type: string
  /** A text chunk's name, in lower case. */
  keyword?: string
  data: Bytes
  /** With its length, type and checksum. */
  whole: Bytes
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
const FRAME_BYTES = 12
const LONGEST_KEYWORD = 79
const latin1 = new TextDecoder('latin1')

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte)
}

/** The first text chunk with this keyword. */
export function readPngText(png: Bytes, keyword: string): string | undefined {
  const chunk = chunksOf(png).find((candidate) => candidate.keyword === keyword)
  return chunk && latin1.decode(chunk.data.subarray(keyword.length + 1))
}

/** The same picture with these ASCII text chunks replaced. One that is set to undefined is removed. */
export function withPngTexts(png: Bytes, texts: Record<string, string | undefined>): Blob {
  const kept = chunksOf(png).filter(({ keyword }) => keyword === undefined || !Object.hasOwn(texts, keyword))
  const parts = kept.map(({ whole }) => whole)
  const added = Object.entries(texts).flatMap(([keyword, text]) => (text ? [textChunk(keyword, text)] : []))
  return new Blob([SIGNATURE, ...parts.toSpliced(-1, 0, ...added)], { type: 'image/png' })
}

function chunksOf(png: Bytes): Chunk[] {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength)
  const chunks: Chunk[] = []
  let start = SIGNATURE.length
  while (chunks.at(-1)?.type !== 'IEND') {
    const end = start + FRAME_BYTES + (start + FRAME_BYTES <= png.length ? view.getUint32(start) : 0)
    if (end > png.length) throw new AlcoveError('damaged-file', 'the picture is cut short')
    const type = latin1.decode(png.subarray(start + 4, start + 8))
    const data = png.subarray(start + 8, end - 4)
    chunks.push({ type, keyword: type === 'tEXt' ? keywordOf(data) : undefined, data, whole: png.subarray(start, end) })
    start = end
  }
  return chunks
}

function keywordOf(data: Bytes): string | undefined {
  return latin1.decode(data.subarray(0, LONGEST_KEYWORD)).split('\0')[0]?.toLowerCase()
}

function textChunk(keyword: string, text: string): Bytes {
  const body = new TextEncoder().encode(`tEXt${keyword}\0${text}`)
  const chunk = new Uint8Array(body.length + 8)
  const view = new DataView(chunk.buffer)
  view.setUint32(0, body.length - 4)
  chunk.set(body, 4)
  view.setUint32(body.length + 4, crc32(body))
  return chunk
}

function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (const byte of bytes) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return ~crc >>> 0
}
