/** The three Protocol Buffers field encodings that an ONNX file needs. A message is its fields, joined. */
export type Bytes = Uint8Array<ArrayBuffer>

const WIRE_TYPES = { varint: 0, lengthDelimited: 2, fixed32: 5 }

export function integerField(field: number, value: number): Bytes {
  return join([tag(field, WIRE_TYPES.varint), varint(value)])
}

export function floatField(field: number, value: number): Bytes {
  return join([tag(field, WIRE_TYPES.fixed32), new Uint8Array(Float32Array.of(value).buffer)])
}

/** A string, raw bytes or a nested message. */
export function bytesField(field: number, value: string | Uint8Array[]): Bytes {
  const content = typeof value === 'string' ? new TextEncoder().encode(value) : join(value)
  return join([tag(field, WIRE_TYPES.lengthDelimited), varint(content.length), content])
}

export function join(parts: Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  let offset = 0
  for (const part of parts) {
    joined.set(part, offset)
    offset += part.length
  }
  return joined
}

function tag(field: number, wireType: number): Bytes {
  return varint(field * 8 + wireType)
}

function varint(value: number): Bytes {
  const bytes: number[] = []
  // A negative number is sent as its 64-bit two's complement.
  let rest = BigInt.asUintN(64, BigInt(value))
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80)
  return Uint8Array.of(...bytes, Number(rest))
}
