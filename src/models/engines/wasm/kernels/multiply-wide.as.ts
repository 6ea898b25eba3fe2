// The product for processors that multiply four pairs of bytes and add them to an int32 in one instruction.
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
  TILE_CORRECTIONS,
  TILE_HEADER,
  TILE_TOKENS,
  tileBytes,
} from './layout.as'

export function multiplyWide(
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

/** Eight channels by four tokens. Each lane is one channel, so nothing is ever summed across lanes. */
function multiplyTile(panel: usize, tile: usize, inputs: usize, out: usize, stride: usize): void {
  let low0 = v128.load32_splat(tile, TILE_CORRECTIONS)
  let high0 = low0
  let low1 = v128.load32_splat(tile, TILE_CORRECTIONS + 4)
  let high1 = low1
  let low2 = v128.load32_splat(tile, TILE_CORRECTIONS + 8)
  let high2 = low2
  let low3 = v128.load32_splat(tile, TILE_CORRECTIONS + 12)
  let high3 = low3
  let weights = panel + PANEL_HEADER
  const end = tile + tileBytes(inputs)
  for (let group = tile + TILE_HEADER; group < end; group += GROUP_BYTES) {
    for (let at = group; at < group + GROUP_INPUTS; at += 4, weights += 32) {
      const low = v128.load(weights)
      const high = v128.load(weights, 16)
      const token0 = v128.load32_splat(at)
      low0 = addDots(low0, token0, low)
      high0 = addDots(high0, token0, high)
      const token1 = v128.load32_splat(at, RECORD_BYTES)
      low1 = addDots(low1, token1, low)
      high1 = addDots(high1, token1, high)
      const token2 = v128.load32_splat(at, 2 * RECORD_BYTES)
      low2 = addDots(low2, token2, low)
      high2 = addDots(high2, token2, high)
      const token3 = v128.load32_splat(at, 3 * RECORD_BYTES)
      low3 = addDots(low3, token3, low)
      high3 = addDots(high3, token3, high)
    }
  }
  storeScaled(out, low0, high0, panel, tile)
  storeScaled(out + stride, low1, high1, panel, tile + 4)
  storeScaled(out + 2 * stride, low2, high2, panel, tile + 8)
  storeScaled(out + 3 * stride, low3, high3, panel, tile + 12)
}

export function addDots(sums: v128, activations: v128, weights: v128): v128 {
  return i32x4.relaxed_dot_i8x16_i7x16_add_s(activations, weights, sums)
}

/**
 * Whether the browser makes up that instruction from several, as on x86 without VNNI. They show themselves on operands
 * out of range, by stopping at the limit of an int16. The caller passes 255, or the compiler would work the answer out.
 */
export function lacksWideDot(outOfRange: i32): bool {
  const sums = addDots(i32x4.splat(0), i8x16.splat(127), i8x16.splat(<i8>outOfRange))
  return i32x4.extract_lane(sums, 0) === 2 * i16.MAX_VALUE
}
