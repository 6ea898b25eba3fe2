// The keys and values of one head, as int16 with a scale for each position. That is half the size of float32, and
// twice as quick to multiply. The dot instruction sums neighbours, so what is summed over lies in pairs:
//   keys    for every block of 32 positions and every pair of dimensions, 32 positions × 2
//   values  for every pair of positions, all dimensions × 2
// Then come the keys' scales and the values', as float32.
import { dot, largestMagnitude, rounded, TINY } from './floats.as'
import { scratch } from './scratch.as'

export const BLOCK_POSITIONS: usize = 32
/** Values have 12 bits, which leaves 20 bits of an int32 for the weights that attention gives them. */
const VALUE_PEAK: f32 = 2047

/** `capacity` is a whole number of blocks. */
export function cacheBytes(heads: usize, headSize: usize, capacity: usize): usize {
  return heads * capacity * (4 * headSize + 8)
}

export function valuesOf(head: usize, headSize: usize, capacity: usize): usize {
  return head + capacity * 2 * headSize
}

export function keyScalesOf(head: usize, headSize: usize, capacity: usize): usize {
  return head + capacity * 4 * headSize
}

export function valueScalesOf(head: usize, headSize: usize, capacity: usize): usize {
  return keyScalesOf(head, headSize, capacity) + capacity * 4
}

/** Writes floats, a multiple of 8 of them, as whole numbers of a step. `out` may be `values`. */
export function toInt16(values: usize, count: usize, step: f32, out: usize): void {
  const factor = f32x4.splat(1 / step)
  for (let at: usize = 0; at < count * 4; at += 32) {
    v128.store(out + at / 2, i16x8.narrow_i32x4_s(rounded(values + at, factor), rounded(values + at + 16, factor)))
  }
}

/** The step that makes a key or a query as long as an int16 is large, so that their product fits an int32. */
export function stepByLength(values: usize, count: usize): f32 {
  return max(sqrt(dot(values, values, count)), TINY) / <f32>i16.MAX_VALUE
}

export function remember(
  from: usize,
  to: usize,
  rows: usize,
  tokens: usize,
  position: usize,
  cache: usize,
  capacity: usize,
  heads: usize,
  sharedHeads: usize,
  headSize: usize,
): void {
  for (let index = from; index < to; index++) {
    const head = cache + cacheBytes(index, headSize, capacity)
    for (let token: usize = 0; token < tokens; token++) {
      const key = rows + (token * (heads + 2 * sharedHeads) + heads + index) * headSize * 4
      storeKey(key, head, position + token, headSize, capacity)
      storeValue(key + sharedHeads * headSize * 4, head, position + token, headSize, capacity)
    }
  }
}

function storeKey(key: usize, head: usize, position: usize, headSize: usize, capacity: usize): void {
  const step = stepByLength(key, headSize)
  store<f32>(keyScalesOf(head, headSize, capacity) + position * 4, step)
  toInt16(key, headSize, step, scratch)
  const seat = position % BLOCK_POSITIONS
  const first = head + (position - seat) * headSize * 2 + seat * 4
  for (let pair: usize = 0; pair < headSize / 2; pair++) {
    store<i32>(first + pair * BLOCK_POSITIONS * 4, load<i32>(scratch + pair * 4))
  }
}

function storeValue(value: usize, head: usize, position: usize, headSize: usize, capacity: usize): void {
  const step = largestMagnitude(value, headSize) / VALUE_PEAK
  store<f32>(valueScalesOf(head, headSize, capacity) + position * 4, step)
  toInt16(value, headSize, step, scratch)
  const first = valuesOf(head, headSize, capacity) + (position / 2) * headSize * 4 + (position % 2) * 2
  for (let dimension: usize = 0; dimension < headSize; dimension++) {
    store<i16>(first + dimension * 4, load<i16>(scratch + dimension * 2))
  }
}
