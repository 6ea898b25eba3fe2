import { piecesOf } from '#shared/streams.ts'

type Bytes = Uint8Array<ArrayBuffer>

export interface ByteReader {
  /** Up to and including the next line break. */
  line(): Promise<Bytes[]>
  take(count: number): Promise<Bytes[]>
}

/** Both methods throw if the stream ends too soon. */
export function byteReader(stream: ReadableStream<Uint8Array>): ByteReader {
  const pieces = piecesOf(stream)
  let buffer: Bytes = new Uint8Array()

  /** `wanted` says how many of the buffered bytes finish the read, or -1 if they all belong to it and more is needed. */
  async function read(wanted: (buffered: Bytes, taken: number) => number): Promise<Bytes[]> {
    const parts: Bytes[] = []
    for (let taken = 0; ; ) {
      const end = wanted(buffer, taken)
      parts.push(end < 0 ? buffer : buffer.subarray(0, end))
      if (end >= 0) {
        buffer = buffer.subarray(end)
        return parts
      }
      taken += buffer.length
      const next = await pieces.next()
      if (next.done) throw new RangeError('The stream ends too soon.')
      buffer = new Uint8Array(next.value)
    }
  }

  return {
    line: () => read((buffered) => buffered.indexOf(0x0a) + 1 || -1),
    take: (count) => read((buffered, taken) => (taken + buffered.length >= count ? count - taken : -1)),
  }
}
