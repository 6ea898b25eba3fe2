export function add(from: usize, to: usize, rows: usize, width: usize, out: usize): void {
  for (let at = from * width * 4; at < to * width * 4; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(rows + at)))
  }
}

export function addToEach(from: usize, to: usize, row: usize, width: usize, out: usize): void {
  for (let token = from; token < to; token++) add(0, 1, row, width, out + token * width * 4)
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
