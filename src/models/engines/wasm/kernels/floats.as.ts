// Arithmetic on runs of float32. Every count is a multiple of 4.

export const LOG2_E: f32 = <f32>Math.LOG2E
/** Stands in for a scale of zero, which could not be divided by. */
export const TINY: f32 = 1e-20

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1))
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1)
}

export function largestLane(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1))
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1))
}

export function sum(values: usize, count: usize): f32 {
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < count * 4; at += 16) total = f32x4.add(total, v128.load(values + at))
  return sumOfLanes(total)
}

export function largest(values: usize, count: usize): f32 {
  let top = v128.load(values)
  for (let at: usize = 16; at < count * 4; at += 16) top = f32x4.pmax(top, v128.load(values + at))
  return largestLane(top)
}

export function largestMagnitude(values: usize, count: usize): f32 {
  let top = f32x4.splat(TINY)
  for (let at: usize = 0; at < count * 4; at += 16) top = f32x4.pmax(top, f32x4.abs(v128.load(values + at)))
  return largestLane(top)
}

/** `count` is a multiple of 16. Four sums, because each addition would otherwise wait for the one before. */
export function dot(left: usize, right: usize, count: usize): f32 {
  let a = f32x4.splat(0)
  let b = a
  let c = a
  let d = a
  for (let at: usize = 0; at < count * 4; at += 64) {
    a = f32x4.relaxed_madd(v128.load(left + at), v128.load(right + at), a)
    b = f32x4.relaxed_madd(v128.load(left + at, 16), v128.load(right + at, 16), b)
    c = f32x4.relaxed_madd(v128.load(left + at, 32), v128.load(right + at, 32), c)
    d = f32x4.relaxed_madd(v128.load(left + at, 48), v128.load(right + at, 48), d)
  }
  return sumOfLanes(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)))
}

/** Four floats times a factor, to the nearest int32. */
export function rounded(values: usize, factor: v128): v128 {
  return i32x4.relaxed_trunc_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(values), factor)))
}

/** 2^x to six digits. It stops at 2^±60, so that no product of it is a subnormal number, which is slow. */
export function exp2(x: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-60)), f32x4.splat(60))
  const whole = f32x4.nearest(bounded)
  const fraction = f32x4.sub(bounded, whole)
  let power = f32x4.relaxed_madd(fraction, f32x4.splat(0.001333356), f32x4.splat(0.009618129))
  power = f32x4.relaxed_madd(fraction, power, f32x4.splat(0.05550411))
  power = f32x4.relaxed_madd(fraction, power, f32x4.splat(0.2402265))
  power = f32x4.relaxed_madd(fraction, power, f32x4.splat(<f32>Math.LN2))
  power = f32x4.relaxed_madd(fraction, power, f32x4.splat(1))
  // The whole part goes straight into the exponent's bits.
  return i32x4.add(power, i32x4.shl(i32x4.relaxed_trunc_f32x4_s(whole), 23))
}
