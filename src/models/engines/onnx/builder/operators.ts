import type { ELEMENT_TYPES, ElementType } from './onnx-format.ts'

/** A tensor in a graph under construction. */
export interface Value {
  name: string
}

interface Signature<Inputs extends (Value | undefined)[], Attributes = never> {
  inputs: Inputs
  attributes: [Attributes] extends [never] ? [] : [attributes: Attributes]
}

type Unary = Signature<[Value]>
type Binary = Signature<[Value, Value]>
type Reduction = Signature<[data: Value, axes: Value], { keepdims: 0 | 1 }>
type Normalisation = { axis: -1; epsilon: { float: number } }

/** The operators that our graphs use, so that a missing input or a misspelt attribute is a type error. */
export interface Operators {
  Abs: Unary
  Add: Binary
  Cast: Signature<[Value], { to: (typeof ELEMENT_TYPES)[ElementType] }>
  Div: Binary
  Equal: Binary
  Gather: Signature<[data: Value, indices: Value]>
  Gemm: Signature<[Value, Value], { transA: 0 | 1; transB: 0 | 1 }>
  LayerNormalization: Signature<[data: Value, scale: Value, bias: Value], Normalisation>
  Log: Unary
  MatMul: Binary
  Max: Binary
  Mul: Binary
  Neg: Unary
  QuantizeLinear: Signature<[data: Value, scale: Value, zeroPoint: Value]>
  ReduceMax: Reduction
  ReduceMean: Reduction
  ReduceSum: Reduction
  Reshape: Signature<[data: Value, shape: Value]>
  Shape: Unary
  Sigmoid: Unary
  SimplifiedLayerNormalization: Signature<[data: Value, scale: Value], Normalisation>
  Slice: Signature<[data: Value, starts: Value, ends: Value, axes: Value]>
  Softmax: Unary
  Sqrt: Unary
  Sub: Binary
  Tanh: Unary
  Transpose: Signature<[Value], { perm: number[] }>
  'com.microsoft.Gelu': Unary
  'com.microsoft.GroupQueryAttention': Signature<
    [
      query: Value,
      key: Value,
      value: Value,
      pastKey: Value,
      pastValue: Value,
      lastPositions: Value,
      totalLength: Value,
      cosines: Value,
      sines: Value,
    ],
    { num_heads: number; kv_num_heads: number; do_rotary: 1 }
  >
  'com.microsoft.MatMulIntegerToFloat': Signature<[a: Value, b: Value, aScale: Value, bScales: Value, aZero: Value]>
  'com.microsoft.MatMulNBits': Signature<
    [a: Value, b: Value, scales: Value],
    { K: number; N: number; bits: 8; block_size: number }
  >
  'com.microsoft.MultiHeadAttention': Signature<
    [query: Value, key: Value, value: Value, bias: undefined, keyMask: Value],
    { num_heads: number }
  >
}
