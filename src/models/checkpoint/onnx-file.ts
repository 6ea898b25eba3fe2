import { AlcoveError } from '#shared/errors.ts'
import { type Message, readMessage } from './read-protobuf.ts'
import type { Checkpoint, Matrix } from './safetensors.ts'

// Field numbers of onnx.proto.
const MODEL = { graph: 7 }
const GRAPH = { nodes: 1, initializers: 5 }
const NODE = { inputs: 1, name: 3 }
const TENSOR = { dims: 1, floats: 4, name: 8, raw: 9 }

/** A product's weights have lost their name, but its node is called, say, "/encoder/layer.0/output/dense/MatMul_quant". */
const PRODUCT = /^\/(.+)\/MatMul_quant$/
const UINT8_ZERO = 128

const textOf = (bytes?: Uint8Array): string => new TextDecoder().decode(bytes)
const floatsOf = (bytes = new Uint8Array() as Uint8Array): Float32Array => new Float32Array(bytes.slice().buffer)

/**
 * The weights of a PyTorch model that was exported to ONNX and quantised symmetrically, by their PyTorch names. Its
 * products are int8 with a column and a scale for each output, its tables uint8 with one scale, and the rest float32.
 */
export async function openOnnx(file: Blob): Promise<Checkpoint> {
  const [graphBytes = new Uint8Array()] = readMessage(new Uint8Array(await file.arrayBuffer())).bytes(MODEL.graph)
  const graph = readMessage(graphBytes)
  const tensors = new Map<string, Message>()
  for (const tensor of graph.bytes(GRAPH.initializers).map(readMessage)) {
    tensors.set(textOf(tensor.bytes(TENSOR.name)[0]), tensor)
  }
  const products = new Map<string, string>()
  for (const node of graph.bytes(GRAPH.nodes).map(readMessage)) {
    const path = PRODUCT.exec(textOf(node.bytes(NODE.name)[0]))?.[1]
    if (path) products.set(`${path.replaceAll('/', '.')}.weight`, textOf(node.bytes(NODE.inputs)[1]))
  }

  function matrix(name: string): Matrix {
    const stored = products.get(name) ?? (tensors.has(name) ? name : `${name}_quantized`)
    const tensor = tensors.get(stored)
    if (!tensor) throw new AlcoveError('unsupported-file', `The model has no tensor "${name}". Choose another model.`)
    const [raw = new Uint8Array()] = tensor.bytes(TENSOR.raw)
    if (stored === name) {
      const values = floatsOf(raw)
      return matrixOf(1, values.length, (_, column) => values[column] ?? 0)
    }
    const [rows = 0, columns = 0] = tensor.integers(TENSOR.dims)
    const scales = floatsOf(tensors.get(stored.replace(/quantized$/, 'scale'))?.bytes(TENSOR.floats)[0])
    if (!products.has(name)) {
      return matrixOf(
        rows,
        columns,
        (row, column) => ((raw[row * columns + column] ?? 0) - UINT8_ZERO) * (scales[0] ?? 0),
      )
    }
    const signed = new Int8Array(raw.buffer, raw.byteOffset, raw.length)
    return matrixOf(columns, rows, (output, input) => (signed[input * columns + output] ?? 0) * (scales[output] ?? 0))
  }

  const names = [...products.keys(), ...Array.from(tensors.keys(), (name) => name.replace(/_quantized$/, ''))]
  return { names, has: (name) => names.includes(name), matrix }
}

function matrixOf(rows: number, columns: number, valueAt: (row: number, column: number) => number): Matrix {
  return {
    rows,
    columns,
    async eachRow(visit): Promise<void> {
      const values = new Float32Array(columns)
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) values[column] = valueAt(row, column)
        visit(values, row)
      }
    },
  }
}
