/** A Protocol Buffers message, by field number. A field that is repeated has several values. */
export interface Message {
  integers(field: number): number[]
  /** Strings, raw bytes and nested messages. */
  bytes(field: number): Uint8Array[]
}

const WIRE_TYPES = { varint: 0, fixed64: 1, lengthDelimited: 2 }

export function readMessage(source: Uint8Array): Message {
  const integers: { field: number; value: number }[] = []
  const slices: { field: number; value: Uint8Array }[] = []
  let at = 0

  function varint(): number {
    let value = 0
    for (let weight = 1; ; weight *= 0x80) {
      const byte = source[at++] ?? 0
      value += (byte & 0x7f) * weight
      if (byte < 0x80) return value
    }
  }

  while (at < source.length) {
    const tag = varint()
    const [field, wireType] = [tag >> 3, tag & 7]
    if (wireType === WIRE_TYPES.varint) integers.push({ field, value: varint() })
    else {
      const fixedLength = wireType === WIRE_TYPES.fixed64 ? 8 : 4
      const length = wireType === WIRE_TYPES.lengthDelimited ? varint() : fixedLength
      slices.push({ field, value: source.subarray(at, at + length) })
      at += length
    }
  }
  return {
    integers: (wanted) => integers.filter(({ field }) => field === wanted).map(({ value }) => value),
    bytes: (wanted) => slices.filter(({ field }) => field === wanted).map(({ value }) => value),
  }
}
