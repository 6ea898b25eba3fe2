import { BLOCK_POSITIONS, cacheBytes, keyScalesOf, stepByLength, toInt16, valueScalesOf, valuesOf } from './cache.as'
import { exp2, LOG2_E, largest, sum, sumOfLanes } from './floats.as'
import { scratch } from './scratch.as'

/** The most that all positions' weights may add up to before rounding: with 12-bit values, the sum fits an int32. */
const ALL_WEIGHTS: f32 = 1_000_000

export function attend(
  from: usize,
  to: usize,
  rows: usize,
  tokens: usize,
  firstSees: usize,
  nextSees: usize,
  cache: usize,
  capacity: usize,
  heads: usize,
  sharedHeads: usize,
  headSize: usize,
  out: usize,
): void {
  for (let item = from; item < to; item++) {
    const index = item / tokens
    const token = item % tokens
    const query = rows + (token * (heads + 2 * sharedHeads) + index) * headSize * 4
    const head = cache + cacheBytes(index / (heads / sharedHeads), headSize, capacity)
    const seen = firstSees + token * nextSees
    const shares = scratch + headSize * 2
    score(query, head, seen, headSize, capacity, shares)
    blend(shares, head, seen, headSize, capacity, out + (token * heads + index) * headSize * 4)
  }
}

/** The query's product with each key, as a power of two. */
function score(query: usize, head: usize, seen: usize, headSize: usize, capacity: usize, out: usize): void {
  const step = stepByLength(query, headSize)
  toInt16(query, headSize, step, scratch)
  for (let first: usize = 0; first < seen; first += BLOCK_POSITIONS) {
    sumPairs(scratch, headSize / 2, head + first * headSize * 2, BLOCK_POSITIONS * 4, out + first * 4)
  }
  const factor = f32x4.splat((step * LOG2_E) / sqrt(<f32>headSize))
  const scales = keyScalesOf(head, headSize, capacity)
  for (let at: usize = 0; at < seen * 4; at += 16) {
    v128.store(
      out + at,
      f32x4.mul(f32x4.convert_i32x4_s(v128.load(out + at)), f32x4.mul(v128.load(scales + at), factor)),
    )
  }
}

/** The mean of the values, weighted by the softmax of the scores. */
function blend(scores: usize, head: usize, seen: usize, headSize: usize, capacity: usize, out: usize): void {
  const padded = (seen + 7) & ~7
  fill(scores, seen, padded, -Infinity)
  const top = f32x4.splat(largest(scores, padded))
  const scales = valueScalesOf(head, headSize, capacity)
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < padded * 4; at += 16) {
    const share = inline.always(exp2(f32x4.sub(v128.load(scores + at), top)))
    total = f32x4.add(total, share)
    v128.store(scores + at, f32x4.mul(share, v128.load(scales + at)))
  }
  // What lies past the end of the cache was left by another prompt.
  fill(scores, seen, padded, 0)

  const step = max(largest(scores, padded) / <f32>i16.MAX_VALUE, sum(scores, padded) / ALL_WEIGHTS)
  toInt16(scores, padded, step, scores)
  for (let at: usize = 0; at < headSize * 4; at += 128) {
    sumPairs(scores, padded / 2, valuesOf(head, headSize, capacity) + at, headSize * 4, out + at)
  }
  const factor = f32x4.splat(step / sumOfLanes(total))
  for (let at = out; at < out + headSize * 4; at += 16)
    v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), factor))
}

function fill(values: usize, from: usize, to: usize, value: f32): void {
  for (let index = from; index < to; index++) store<f32>(values + index * 4, value)
}

/** A vector of int16 pairs times 32 columns of a matrix, whose pairs of rows are `stride` bytes apart. As int32. */
function sumPairs(vector: usize, pairs: usize, matrix: usize, stride: usize, out: usize): void {
  let sums0 = i32x4.splat(0)
  let sums1 = i32x4.splat(0)
  let sums2 = i32x4.splat(0)
  let sums3 = i32x4.splat(0)
  let sums4 = i32x4.splat(0)
  let sums5 = i32x4.splat(0)
  let sums6 = i32x4.splat(0)
  let sums7 = i32x4.splat(0)
  for (let at = vector, row = matrix; at < vector + pairs * 4; at += 4, row += stride) {
    const pair = v128.load32_splat(at)
    sums0 = i32x4.add(sums0, i32x4.dot_i16x8_s(pair, v128.load(row)))
    sums1 = i32x4.add(sums1, i32x4.dot_i16x8_s(pair, v128.load(row, 16)))
    sums2 = i32x4.add(sums2, i32x4.dot_i16x8_s(pair, v128.load(row, 32)))
    sums3 = i32x4.add(sums3, i32x4.dot_i16x8_s(pair, v128.load(row, 48)))
    sums4 = i32x4.add(sums4, i32x4.dot_i16x8_s(pair, v128.load(row, 64)))
    sums5 = i32x4.add(sums5, i32x4.dot_i16x8_s(pair, v128.load(row, 80)))
    sums6 = i32x4.add(sums6, i32x4.dot_i16x8_s(pair, v128.load(row, 96)))
    sums7 = i32x4.add(sums7, i32x4.dot_i16x8_s(pair, v128.load(row, 112)))
  }
  v128.store(out, sums0)
  v128.store(out, sums1, 16)
  v128.store(out, sums2, 32)
  v128.store(out, sums3, 48)
  v128.store(out, sums4, 64)
  v128.store(out, sums5, 80)
  v128.store(out, sums6, 96)
  v128.store(out, sums7, 112)
}
