const HEADER_ALIGNMENT = 8

export function writeSafetensors(
  tensors: { name: string; values: Float32Array<ArrayBuffer>; shape: number[] }[],
): Blob {
  const header: Record<string, object> = { __metadata__: { format: 'pt' } }
  let end = 0
  for (const { name, values, shape } of tensors) {
    header[name] = { dtype: 'F32', shape, data_offsets: [end, end + values.byteLength] }
    end += values.byteLength
  }
  const json = JSON.stringify(header)
  const padded = json.padEnd(Math.ceil(json.length / HEADER_ALIGNMENT) * HEADER_ALIGNMENT)
  return new Blob([BigUint64Array.of(BigInt(padded.length)), padded, ...tensors.map(({ values }) => values)])
}
