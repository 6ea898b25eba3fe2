export function sumOfFour(a: i32, b: i32, c: i32, d: i32): i32 {
  const halves = i32x4.add(i32x4(a, b, 0, 0), i32x4(c, d, 0, 0))
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1)
}
