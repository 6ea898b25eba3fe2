import { dot, sum } from './floats.as'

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

export function standardise(from: usize, to: usize, rows: usize, width: usize, gains: usize, epsilon: f32): void {
  for (let row = rows + from * width * 4; row < rows + to * width * 4; row += width * 4) {
    const mean = f32x4.splat(sum(row, width) / <f32>width)
    for (let at = row; at < row + width * 4; at += 16) v128.store(at, f32x4.sub(v128.load(at), mean))
    const factor = f32x4.splat(1 / sqrt(dot(row, row, width) / <f32>width + epsilon))
    for (let at: usize = 0; at < width * 4; at += 16) {
      const scaled = f32x4.mul(v128.load(row + at), factor)
      v128.store(row + at, f32x4.relaxed_madd(scaled, v128.load(gains + at), v128.load(gains + width * 4 + at)))
    }
  }
}
