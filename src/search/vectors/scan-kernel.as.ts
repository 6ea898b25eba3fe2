/** Writes, as i32, the dot product of an int16 query with each of `count` int8 rows. `stride` is a multiple of 16. */
export function dots(query: usize, rows: usize, count: usize, stride: usize, out: usize): void {
  for (let row: usize = 0; row < count; row++) {
    const start = rows + row * stride
    let low = i32x4.splat(0)
    let high = i32x4.splat(0)
    for (let column: usize = 0; column < stride; column += 16) {
      const weights = query + column * 2
      low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load8x8_s(start + column), v128.load(weights)))
      high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load8x8_s(start + column, 8), v128.load(weights, 16)))
    }
    const sum = i32x4.add(low, high)
    const total =
      i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3)
    store<i32>(out + row * 4, total)
  }
}
