/** Encodes the messages of onnx.proto. The numbers are its field numbers and enum values. */
import { type Bytes, bytesField, floatField, integerField, join } from './protobuf.ts'

export const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const
export type ElementType = keyof typeof ELEMENT_TYPES

/** A dimension that is known only at run time has a name. */
export type Shape = (number | string)[]

/** JavaScript cannot tell 1.0 from 1, so a bare number is an integer. */
export type Attributes = Record<string, number | number[] | { float: number }>

export interface GraphNode {
  operator: string
  inputs: string[]
  outputs: string[]
  attributes: Attributes
}

/** What the graph calls the file that holds its weights. */
export const WEIGHTS_PATH = 'model.onnx_data'

const IR_VERSION = 10
const CONTRIB_DOMAIN = 'com.microsoft'
const OPSETS = { '': 21, [CONTRIB_DOMAIN]: 1 }
const ATTRIBUTE_TYPES = { float: 1, integer: 2, integers: 7 }
const EXTERNAL_LOCATION = 1

export function encodeNode({ operator, inputs, outputs, attributes }: GraphNode): Bytes {
  const contributed = operator.startsWith(`${CONTRIB_DOMAIN}.`)
  return bytesField(1, [
    ...inputs.map((input) => bytesField(1, input)),
    ...outputs.map((output) => bytesField(2, output)),
    bytesField(4, contributed ? operator.slice(CONTRIB_DOMAIN.length + 1) : operator),
    ...Object.entries(attributes).map(([name, value]) => bytesField(5, attribute(name, value))),
    bytesField(7, contributed ? CONTRIB_DOMAIN : ''),
  ])
}

export function encodeInitializer(
  name: string,
  type: ElementType,
  shape: number[],
  content: Uint8Array | { offset: number; length: number },
): Bytes {
  return bytesField(5, [
    ...shape.map((size) => integerField(1, size)),
    integerField(2, ELEMENT_TYPES[type]),
    bytesField(8, name),
    ...(content instanceof Uint8Array ? [bytesField(9, [content])] : externalData(content)),
  ])
}

export function encodePort(direction: 'input' | 'output', name: string, type: ElementType, shape: Shape): Bytes {
  const dimensions = shape.map((size) =>
    bytesField(1, [typeof size === 'number' ? integerField(1, size) : bytesField(2, size)]),
  )
  const tensorType = bytesField(1, [integerField(1, ELEMENT_TYPES[type]), bytesField(2, dimensions)])
  return bytesField(direction === 'input' ? 11 : 12, [bytesField(1, name), bytesField(2, [tensorType])])
}

/** `parts` are encoded nodes, initializers and ports, with the nodes in the order in which they can run. */
export function encodeModel(parts: Bytes[]): Bytes {
  return join([
    integerField(1, IR_VERSION),
    bytesField(2, 'alcove'),
    bytesField(7, [bytesField(2, 'main'), ...parts]),
    ...Object.entries(OPSETS).map(([domain, version]) =>
      bytesField(8, [bytesField(1, domain), integerField(2, version)]),
    ),
  ])
}

function attribute(name: string, value: Attributes[string]): Bytes[] {
  if (Array.isArray(value)) {
    return [
      bytesField(1, name),
      ...value.map((item) => integerField(8, item)),
      integerField(20, ATTRIBUTE_TYPES.integers),
    ]
  }
  return typeof value === 'number'
    ? [bytesField(1, name), integerField(3, value), integerField(20, ATTRIBUTE_TYPES.integer)]
    : [bytesField(1, name), floatField(2, value.float), integerField(20, ATTRIBUTE_TYPES.float)]
}

function externalData(place: { offset: number; length: number }): Bytes[] {
  const entries = Object.entries({ location: WEIGHTS_PATH, ...place })
  return [
    ...entries.map(([key, value]) => bytesField(13, [bytesField(1, key), bytesField(2, String(value))])),
    integerField(14, EXTERNAL_LOCATION),
  ]
}
