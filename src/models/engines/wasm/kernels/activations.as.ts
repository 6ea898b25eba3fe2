import { exp2, LOG2_E } from './floats.as'

export function gate(from: usize, to: usize, rows: usize, width: usize, out: usize): void {
  for (let token = from; token < to; token++) {
    const gates = rows + token * 2 * width * 4
    for (let at: usize = 0; at < width * 4; at += 16) {
      const silu = inline.always(timesSigmoid(v128.load(gates + at), f32x4.splat(1)))
      v128.store(out + token * width * 4 + at, f32x4.mul(silu, v128.load(gates + width * 4 + at)))
    }
  }
}

/** The normal distribution is taken as the sigmoid of a cubic, which is right to 0.00015. */
export function gelu(from: usize, to: usize, rows: usize, width: usize, out: usize): void {
  for (let at = from * width * 4; at < to * width * 4; at += 16) {
    const x = v128.load(rows + at)
    const slope = f32x4.relaxed_madd(f32x4.mul(x, x), f32x4.splat(0.070566), f32x4.splat(1.5976))
    v128.store(out + at, inline.always(timesSigmoid(x, slope)))
  }
}

/** x × sigmoid(slope × x) */
function timesSigmoid(x: v128, slope: v128): v128 {
  const power = f32x4.mul(f32x4.mul(x, slope), f32x4.splat(-LOG2_E))
  return f32x4.div(x, f32x4.add(f32x4.splat(1), inline.always(exp2(power))))
}
