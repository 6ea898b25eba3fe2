// The product for processors with no wide dot instruction, where making one up takes five. This takes two, by adding
// in int16 and widening once a group. The quantiser leaves room for that, so the result is the same to the bit.
import {
  BAND_CHANNELS,
  GROUP_BYTES,
  GROUP_INPUTS,
  matrixBytes,
  PANEL_CHANNELS,
  PANEL_HEADER,
  quantisedBytes,
  RECORD_BYTES,
  storeScaled,
  TILE_HEADER,
  TILE_TOKENS,
  tileBytes,
} from './layout.as'

export function multiplyNarrow(
  from: usize,
  to: usize,
  matrix: usize,
  inputs: usize,
  outputs: usize,
  tiles: usize,
  tokens: usize,
  out: usize,
): void {
  for (let channel = from * BAND_CHANNELS; channel < to * BAND_CHANNELS; channel += PANEL_CHANNELS) {
    const panel = matrix + matrixBytes(inputs, channel)
    for (let token: usize = 0; token < tokens; token += TILE_TOKENS) {
      multiplyTile(
        panel,
        tiles + quantisedBytes(inputs, token),
        inputs,
        out + (token * outputs + channel) * 4,
        outputs * 4,
      )
    }
  }
}

/** Eight channels by four tokens. A channel has two int16 lanes within a group, and one int32 lane over all. */
function multiplyTile(panel: usize, tile: usize, inputs: usize, out: usize, stride: usize): void {
  let low0 = i32x4.splat(0)
  let high0 = low0
  let low1 = i32x4.splat(0)
  let high1 = low1
  let low2 = i32x4.splat(0)
  let high2 = low2
  let low3 = i32x4.splat(0)
  let high3 = low3
  let weights = panel + PANEL_HEADER
  const end = tile + tileBytes(inputs)
  for (let group = tile + TILE_HEADER; group < end; group += GROUP_BYTES) {
    let lowPairs0 = v128.load32_splat(group, GROUP_INPUTS)
    let highPairs0 = lowPairs0
    let lowPairs1 = v128.load32_splat(group, GROUP_INPUTS + RECORD_BYTES)
    let highPairs1 = lowPairs1
    let lowPairs2 = v128.load32_splat(group, GROUP_INPUTS + 2 * RECORD_BYTES)
    let highPairs2 = lowPairs2
    let lowPairs3 = v128.load32_splat(group, GROUP_INPUTS + 3 * RECORD_BYTES)
    let highPairs3 = lowPairs3
    let at = group
    do {
      const low = v128.load(weights)
      const high = v128.load(weights, 16)
      const token0 = v128.load32_splat(at)
      lowPairs0 = addPairs(lowPairs0, token0, low)
      highPairs0 = addPairs(highPairs0, token0, high)
      const token1 = v128.load32_splat(at, RECORD_BYTES)
      lowPairs1 = addPairs(lowPairs1, token1, low)
      highPairs1 = addPairs(highPairs1, token1, high)
      const token2 = v128.load32_splat(at, 2 * RECORD_BYTES)
      lowPairs2 = addPairs(lowPairs2, token2, low)
      highPairs2 = addPairs(highPairs2, token2, high)
      const token3 = v128.load32_splat(at, 3 * RECORD_BYTES)
      lowPairs3 = addPairs(lowPairs3, token3, low)
      highPairs3 = addPairs(highPairs3, token3, high)
      at += 4
      weights += 32
    } while (at < group + GROUP_INPUTS)
    low0 = widen(low0, lowPairs0)
    high0 = widen(high0, highPairs0)
    low1 = widen(low1, lowPairs1)
    high1 = widen(high1, highPairs1)
    low2 = widen(low2, lowPairs2)
    high2 = widen(high2, highPairs2)
    low3 = widen(low3, lowPairs3)
    high3 = widen(high3, highPairs3)
  }
  storeScaled(out, low0, high0, panel, tile)
  storeScaled(out + stride, low1, high1, panel, tile + 4)
  storeScaled(out + 2 * stride, low2, high2, panel, tile + 8)
  storeScaled(out + 3 * stride, low3, high3, panel, tile + 12)
}

function addPairs(pairs: v128, activations: v128, weights: v128): v128 {
  return i16x8.add(pairs, i16x8.relaxed_dot_i8x16_i7x16_s(activations, weights))
}

function widen(sums: v128, pairs: v128): v128 {
  return i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(pairs))
}
