import { dot } from './floats.as'

export function addLowRank(
  from: usize,
  to: usize,
  factors: usize,
  rank: usize,
  rows: usize,
  inputs: usize,
  out: usize,
  outputs: usize,
  outWidth: usize,
): void {
  for (let index: usize = 0; index < rank; index++) {
    const rowOfA = factors + index * (inputs + outputs) * 4
    const columnOfB = rowOfA + inputs * 4
    for (let token = from; token < to; token++) {
      const amount = f32x4.splat(dot(rowOfA, rows + token * inputs * 4, inputs))
      const sums = out + token * outWidth * 4
      for (let at: usize = 0; at < outputs * 4; at += 16) {
        v128.store(sums + at, f32x4.relaxed_madd(amount, v128.load(columnOfB + at), v128.load(sums + at)))
      }
    }
  }
}
