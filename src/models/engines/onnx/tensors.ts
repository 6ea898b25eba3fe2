import { Tensor } from '@huggingface/transformers'

export function integerTensor(values: number[], shape: number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(values, BigInt), shape)
}

/** Fetches a float32 tensor's values, from the GPU if that is where they are. */
export async function floatsOf(tensor: Tensor): Promise<Float32Array> {
  const values = await tensor.ort_tensor.getData()
  if (values instanceof Float32Array) return values
  throw new TypeError(`Expected a float32 tensor, not ${tensor.type}.`)
}
