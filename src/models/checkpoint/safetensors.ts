import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'

/** A tensor of a checkpoint, read on demand as float32. A vector is one row. */
export interface Matrix {
  rows: number
  columns: number
  /** Visits the rows in order, holding a few megabytes at a time. The visitor may change the row. */
  eachRow(visit: (row: Float32Array, index: number) => void): Promise<void>
}

export interface Checkpoint {
  names: string[]
  has(name: string): boolean
  matrix(name: string): Matrix
}

export interface ReadOptions {
  signal?: AbortSignal
  /** The share of the file that has been read. */
  onProgress?: (fraction: number) => void
}

const LENGTH_BYTES = 8
const SLAB_BYTES = 4 * 2 ** 20

const size = z.int().nonnegative()
const entrySchema = z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) })
const headerSchema = z.object({ __metadata__: z.unknown().optional() }).catchall(entrySchema)

const FORMATS: Record<string, { bytes: number; decode(buffer: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  BF16: { bytes: 2, decode: decodeBfloat16 },
  F16: { bytes: 2, decode: (buffer) => Float32Array.from(new Uint16Array(buffer), fromFloat16) },
}

export async function openSafetensors(file: Blob, { signal, onProgress }: ReadOptions = {}): Promise<Checkpoint> {
  const { header, data } = await split(file)
  // Tied weights are read twice, and count once.
  const counted = new Set<number>()
  let bytesRead = 0

  async function read(start: number, end: number): Promise<ArrayBuffer> {
    const buffer = await data.slice(start, end).arrayBuffer()
    signal?.throwIfAborted()
    if (!counted.has(start)) bytesRead += buffer.byteLength
    counted.add(start)
    onProgress?.(bytesRead / data.size)
    return buffer
  }

  function matrix(name: string): Matrix {
    const entry = header[name]
    if (!entry) throw damaged(`it has no tensor "${name}"`)
    const format = FORMATS[entry.dtype]
    if (!format) {
      throw new AlcoveError(
        'unsupported-file',
        `The model's weights are ${entry.dtype}. Alcove reads F32, F16 and BF16.`,
      )
    }
    const [start, end] = entry.data_offsets
    const columns = entry.shape.at(-1) ?? 1
    const rows = entry.shape.slice(0, -1).reduce((product, length) => product * length, 1)
    const rowBytes = columns * format.bytes
    if (end > data.size || end - start !== rows * rowBytes) throw damaged(`the tensor "${name}" is incomplete`)

    const slabRows = Math.ceil(SLAB_BYTES / rowBytes)
    const eachRow: Matrix['eachRow'] = async (visit) => {
      for (let first = 0; first < rows; first += slabRows) {
        const count = Math.min(slabRows, rows - first)
        const slab = format.decode(await read(start + first * rowBytes, start + (first + count) * rowBytes))
        for (let row = 0; row < count; row++) visit(slab.subarray(row * columns, (row + 1) * columns), first + row)
      }
    }
    return { rows, columns, eachRow }
  }

  const names = Object.keys(header).filter((name) => name !== '__metadata__')
  return { names, has: (name) => name in header, matrix }
}

/** The file is a header's length, the header as JSON, and the tensors' bytes. */
async function split(file: Blob): Promise<{ header: z.infer<typeof headerSchema>; data: Blob }> {
  const prefix = new DataView(await file.slice(0, LENGTH_BYTES).arrayBuffer())
  const headerEnd = file.size < LENGTH_BYTES ? Infinity : LENGTH_BYTES + Number(prefix.getBigUint64(0, true))
  if (headerEnd > file.size) throw damaged('its header is incomplete')
  const json = await file.slice(LENGTH_BYTES, headerEnd).text()
  try {
    return { header: headerSchema.parse(JSON.parse(json)), data: file.slice(headerEnd) }
  } catch (cause) {
    throw damaged('its header cannot be read', { cause })
  }
}

/** A bfloat16 is the upper half of a float32. */
function decodeBfloat16(buffer: ArrayBuffer): Float32Array {
  const halves = new Uint16Array(buffer)
  const bits = new Uint32Array(halves.length)
  for (let index = 0; index < halves.length; index++) bits[index] = (halves[index] ?? 0) << 16
  return new Float32Array(bits.buffer)
}

/** A sign, five bits of exponent and ten of fraction. */
function fromFloat16(bits: number): number {
  const exponent = (bits >> 10) & 0x1f
  const fraction = (bits & 0x3ff) / 1024
  if (exponent === 0x1f) return Number.NaN
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
}

function damaged(cause: string, options?: ErrorOptions): AlcoveError {
  const message = `The model's weights file is damaged: ${cause}. Remove the model and install it again.`
  return new AlcoveError('damaged-file', message, options)
}
