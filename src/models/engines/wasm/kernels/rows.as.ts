// What is done to each token's row of floats by itself.
import { dot, exp2, LOG2_E } from './floats.as'

export function add(from: usize, to: usize, rows: usize, width: usize, out: usize): void {
  for (let at = from * width * 4; at < to * width * 4; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(rows + at)))
  }
}

export function normalise(
  from: usize,
  to: usize,
  rows: usize,
  width: usize,
  gains: usize,
  epsilon: f32,
  out: usize,
): void {
  for (let start = from * width * 4; start < to * width * 4; start += width * 4) {
    const factor = f32x4.splat(1 / sqrt(dot(rows + start, rows + start, width) / <f32>width + epsilon))
    for (let at: usize = 0; at < width * 4; at += 16) {
      v128.store(out + start + at, f32x4.mul(f32x4.mul(v128.load(rows + start + at), factor), v128.load(gains + at)))
    }
  }
}

export function gate(from: usize, to: usize, rows: usize, width: usize, out: usize): void {
  for (let token = from; token < to; token++) {
    const gates = rows + token * 2 * width * 4
    for (let at: usize = 0; at < width * 4; at += 16) {
      const x = v128.load(gates + at)
      const silu = f32x4.div(x, f32x4.add(f32x4.splat(1), inline.always(exp2(f32x4.mul(x, f32x4.splat(-LOG2_E))))))
      v128.store(out + token * width * 4 + at, f32x4.mul(silu, v128.load(gates + width * 4 + at)))
    }
  }
}

export function turn(
  from: usize,
  to: usize,
  rows: usize,
  width: usize,
  heads: usize,
  headSize: usize,
  turns: usize,
): void {
  const half = headSize * 2
  for (let token = from; token < to; token++) {
    const cosines = turns + token * headSize * 4
    for (let head: usize = 0; head < heads; head++) {
      const values = rows + (token * width + head * headSize) * 4
      for (let at: usize = 0; at < half; at += 16) {
        const x = v128.load(values + at)
        const y = v128.load(values + half + at)
        const cosine = v128.load(cosines + at)
        const sine = v128.load(cosines + half + at)
        v128.store(values + at, f32x4.sub(f32x4.mul(x, cosine), f32x4.mul(y, sine)))
        v128.store(values + half + at, f32x4.add(f32x4.mul(y, cosine), f32x4.mul(x, sine)))
      }
    }
  }
}
