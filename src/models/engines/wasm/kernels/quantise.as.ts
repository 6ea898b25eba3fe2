import { largestLane, rounded, TINY } from './floats.as'
import { SPREAD_GAIN, spread } from './hadamard.as'
import {
  GROUP_BYTES,
  GROUP_INPUTS,
  PANEL_CHANNELS,
  PANEL_HEADER,
  panelBytes,
  RECORD_BYTES,
  TILE_CORRECTIONS,
  TILE_HEADER,
  TILE_TOKENS,
  tileBytes,
  WEIGHT_OFFSET,
} from './layout.as'
import { scratch } from './scratch.as'

const WEIGHT_PEAK: f32 = 63
const ACTIVATION_PEAK: f32 = 127

// The narrow product adds up half of a group, 16 products, in an int16. Such a sum is at most the length of its 16
// weights times that of its 16 activations. Rounding adds up to 2 to each length, and 114 × 287 is under 2^15.
const WEIGHT_LENGTH: f32 = 112
const ACTIVATION_LENGTH: f32 = 285

/** The finest step at which no value of a row is over `peak`, and no half of a group is longer than `length`. */
function stepFor(row: usize, count: usize, peak: f32, length: f32): f32 {
  let highest = f32x4.splat(TINY)
  let longest = f32x4.splat(0)
  for (let group = row; group < row + count * 4; group += GROUP_INPUTS * 4) {
    let squares = f32x4.splat(0)
    for (let at = group; at < group + GROUP_INPUTS * 4; at += 16) {
      const values = v128.load(at)
      highest = f32x4.pmax(highest, f32x4.abs(values))
      squares = f32x4.relaxed_madd(values, values, squares)
    }
    // One half has the first two of every four inputs, and the other the last two.
    longest = f32x4.pmax(longest, f32x4.add(squares, v128.shuffle<f32>(squares, squares, 1, 0, 3, 2)))
  }
  return max(largestLane(highest) / peak, sqrt(largestLane(longest)) / length)
}

/** Four int32 as the four lowest bytes. */
function asBytes(values: v128): v128 {
  const halves = i16x8.narrow_i32x4_s(values, values)
  return i8x16.narrow_i16x8_s(halves, halves)
}

export function packRow(row: usize, inputs: usize, matrix: usize, channel: usize): void {
  spread(row, scratch, inputs)
  const step = stepFor(scratch, inputs, WEIGHT_PEAK, WEIGHT_LENGTH)
  const factor = f32x4.splat(1 / step)
  const place = matrix + (channel / PANEL_CHANNELS) * panelBytes(inputs) + (channel % PANEL_CHANNELS) * 4
  store<f32>(place, step / SPREAD_GAIN)
  for (let input: usize = 0; input < inputs; input += 4) {
    const weights = i32x4.add(rounded(scratch + input * 4, factor), i32x4.splat(WEIGHT_OFFSET))
    v128.store32_lane(place + PANEL_HEADER + input * PANEL_CHANNELS, asBytes(weights), 0)
  }
}

export function quantise(from: usize, to: usize, rows: usize, inputs: usize, tiles: usize): void {
  for (let token = from; token < to; token++) {
    spread(rows + token * inputs * 4, scratch, inputs)
    seatScratch(token, inputs, tiles)
  }
}

export function quantiseRest(from: usize, to: usize, rows: usize, inputs: usize, tiles: usize): void {
  for (let token = from; token < to; token++) {
    spread(rows + token * inputs * 4, scratch, inputs)
    const step = stepFor(scratch, inputs, ACTIVATION_PEAK, ACTIVATION_LENGTH)
    for (let at = scratch; at < scratch + inputs * 4; at += 16) {
      const kept = f32x4.mul(f32x4.convert_i32x4_s(rounded(at, f32x4.splat(1 / step))), f32x4.splat(step))
      v128.store(at, f32x4.sub(v128.load(at), kept))
    }
    seatScratch(token, inputs, tiles)
  }
}

/** Rounds the row in `scratch` into a token's seat in its tile. */
function seatScratch(token: usize, inputs: usize, tiles: usize): void {
  const step = stepFor(scratch, inputs, ACTIVATION_PEAK, ACTIVATION_LENGTH)
  const tile = tiles + (token / TILE_TOKENS) * tileBytes(inputs)
  const seat = token % TILE_TOKENS
  let correction: i32 = 0
  for (let group: usize = 0; group < inputs / GROUP_INPUTS; group++) {
    const record = tile + TILE_HEADER + group * GROUP_BYTES + seat * RECORD_BYTES
    correction += writeRecord(record, scratch + group * GROUP_INPUTS * 4, f32x4.splat(1 / step))
  }
  store<f32>(tile + seat * 4, step / SPREAD_GAIN)
  store<i32>(tile + TILE_CORRECTIONS + seat * 4, correction)
}

/** Gives the correction for the whole group. Those of its halves may wrap around, as the sums that they start do. */
function writeRecord(record: usize, values: usize, factor: v128): i32 {
  let sums = i32x4.splat(0)
  for (let input: usize = 0; input < GROUP_INPUTS; input += 4) {
    const integers = rounded(values + input * 4, factor)
    sums = i32x4.add(sums, integers)
    v128.store32_lane(record + input, asBytes(integers), 0)
  }
  const first = -WEIGHT_OFFSET * (i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1))
  const second = -WEIGHT_OFFSET * (i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3))
  store<i16>(record + GROUP_INPUTS, first)
  store<i16>(record + GROUP_INPUTS + 2, second)
  return first + second
}
