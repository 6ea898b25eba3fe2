import {
  type ElementType,
  encodeInitializer,
  encodeModel,
  encodeNode,
  encodePort,
  type GraphNode,
  type Shape,
} from './onnx-format.ts'
import type { Operators, Value } from './operators.ts'
import type { Bytes } from './protobuf.ts'

type Elements =
  | Float32Array<ArrayBuffer>
  | Int32Array<ArrayBuffer>
  | Uint8Array<ArrayBuffer>
  | Int8Array<ArrayBuffer>
  | BigInt64Array<ArrayBuffer>

/** Appends to the weights file. */
export type WriteWeights = (bytes: Bytes) => void

export interface Graph {
  input(name: string, type: ElementType, shape: Shape): Value
  /** Declares a float32 output. */
  output(name: string, value: Value, shape: Shape): void
  /** Adds a node and gives its first output. */
  op<Name extends keyof Operators>(
    operator: Name,
    inputs: Operators[Name]['inputs'],
    ...attributes: Operators[Name]['attributes']
  ): Value
  /** A later output of the node that `first` came from. */
  extraOutput(first: Value): Value
  /** A few numbers kept in the graph itself, where shape inference can read them. */
  constant(elements: Elements, shape: number[]): Value
  /** A list of indices, axes or sizes. */
  integers(...values: number[]): Value
  /** Writes a tensor to the weights file at once, so that no more than one is ever in memory. */
  weight(elements: Elements, shape: number[]): Value
  encode(): Bytes
}

const WEIGHT_ALIGNMENT = 64

export function createGraph(writeWeights: WriteWeights): Graph {
  const declarations: Bytes[] = []
  const nodes = new Map<Value, GraphNode>()
  let valueCount = 0
  let weightsLength = 0
  const newValue = (): Value => ({ name: `v${valueCount++}` })

  const graph: Graph = {
    input(name, type, shape): Value {
      declarations.push(encodePort('input', name, type, shape))
      return { name }
    },
    output(name, value, shape): void {
      nodes.set({ name }, { operator: 'Identity', inputs: [value.name], outputs: [name], attributes: {} })
      declarations.push(encodePort('output', name, 'float32', shape))
    },
    op(operator, inputs, ...[attributes]): Value {
      const value = newValue()
      const names = inputs.map((input) => input?.name ?? '')
      nodes.set(value, { operator, inputs: names, outputs: [value.name], attributes: attributes ?? {} })
      return value
    },
    extraOutput(first): Value {
      const value = newValue()
      nodes.get(first)?.outputs.push(value.name)
      return value
    },
    constant(elements, shape): Value {
      const value = newValue()
      declarations.push(encodeInitializer(value.name, elementType(elements), shape, bytesOf(elements)))
      return value
    },
    integers: (...values) => graph.constant(BigInt64Array.from(values, BigInt), [values.length]),
    weight(elements, shape): Value {
      const value = newValue()
      const place = { offset: weightsLength, length: elements.byteLength }
      declarations.push(encodeInitializer(value.name, elementType(elements), shape, place))
      const padding = (WEIGHT_ALIGNMENT - (place.length % WEIGHT_ALIGNMENT)) % WEIGHT_ALIGNMENT
      weightsLength += place.length + padding
      writeWeights(bytesOf(elements))
      if (padding > 0) writeWeights(new Uint8Array(padding))
      return value
    },
    encode: () => encodeModel([...Array.from(nodes.values(), encodeNode), ...declarations]),
  }
  return graph
}

function bytesOf({ buffer, byteOffset, byteLength }: Elements): Bytes {
  return new Uint8Array(buffer, byteOffset, byteLength)
}

function elementType(elements: Elements): ElementType {
  if (elements instanceof Float32Array) return 'float32'
  if (elements instanceof BigInt64Array) return 'int64'
  if (elements instanceof Int32Array) return 'int32'
  return elements instanceof Int8Array ? 'int8' : 'uint8'
}
