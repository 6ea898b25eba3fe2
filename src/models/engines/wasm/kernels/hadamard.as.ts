const BLOCK_BYTES: usize = 64 * 4

/** By how much `spread` lengthens a row. */
export const SPREAD_GAIN: f32 = 8

/** The Hadamard transform of each block of 64 floats, which spreads a huge value over all of its block. */
export function spread(source: usize, target: usize, count: usize): void {
  for (let block: usize = 0; block < count * 4; block += BLOCK_BYTES) {
    for (let at = block; at < block + BLOCK_BYTES; at += 64) {
      const from = source + at
      mix(target + at, 16, mixLanes(from), mixLanes(from + 16), mixLanes(from + 32), mixLanes(from + 48))
    }
    for (let at = target + block; at < target + block + 64; at += 16) {
      mix(at, 64, v128.load(at), v128.load(at, 64), v128.load(at, 128), v128.load(at, 192))
    }
  }
}

/** The transform of four neighbouring floats. */
function mixLanes(values: usize): v128 {
  const x = v128.load(values)
  const y = f32x4.relaxed_madd(x, f32x4(1, -1, 1, -1), v128.shuffle<f32>(x, x, 1, 0, 3, 2))
  return f32x4.relaxed_madd(y, f32x4(1, 1, -1, -1), v128.shuffle<f32>(y, y, 2, 3, 0, 1))
}

/** The transform of four vectors, stored `stride` bytes apart. */
function mix(out: usize, stride: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)))
  v128.store(out + stride, f32x4.add(f32x4.sub(a, b), f32x4.sub(c, d)))
  v128.store(out + 2 * stride, f32x4.sub(f32x4.add(a, b), f32x4.add(c, d)))
  v128.store(out + 3 * stride, f32x4.sub(f32x4.sub(a, b), f32x4.sub(c, d)))
}
