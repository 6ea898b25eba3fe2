// How weights and activations lie in memory, in the order in which a product reads them.
//
// A matrix is a run of panels, each of 8 output channels:
//   8 float32 scales, then for every 4 inputs, 8 channels × 4 weights of a byte each
//
// Activations are a run of tiles, each of 4 tokens:
//   4 float32 scales, 4 int32 corrections, then for every group of 32 inputs, 4 records
//   A record is a token's 32 values of a byte each, and 2 int16 corrections.
//
// The dot instruction needs its second operand between 0 and 127, so a weight has 7 bits and is stored plus 64.
// A correction takes that off again: it is -64 times the sum of the activations that it stands for.

export const WEIGHT_OFFSET: i32 = 64

export const PANEL_CHANNELS: usize = 8
export const PANEL_HEADER: usize = 32
/** The channels of four panels. It is the least that a thread takes of a product. */
export const BAND_CHANNELS: usize = 32

export const TILE_TOKENS: usize = 4
export const TILE_CORRECTIONS: usize = 16
export const TILE_HEADER: usize = 32
export const GROUP_INPUTS: usize = 32
export const RECORD_BYTES: usize = GROUP_INPUTS + 4
export const GROUP_BYTES: usize = TILE_TOKENS * RECORD_BYTES

export function panelBytes(inputs: usize): usize {
  return PANEL_HEADER + inputs * PANEL_CHANNELS
}

export function tileBytes(inputs: usize): usize {
  return TILE_HEADER + (inputs / GROUP_INPUTS) * GROUP_BYTES
}

export function matrixBytes(inputs: usize, outputs: usize): usize {
  return (outputs / PANEL_CHANNELS) * panelBytes(inputs)
}

export function matrixBands(outputs: usize): usize {
  return outputs / BAND_CHANNELS
}

export function quantisedBytes(inputs: usize, tokens: usize): usize {
  return ((tokens + TILE_TOKENS - 1) / TILE_TOKENS) * tileBytes(inputs)
}

/** Turns one token's integer sums for a panel's channels into floats at `out`. */
export function storeScaled(out: usize, low: v128, high: v128, panel: usize, tokenScale: usize): void {
  const scale = v128.load32_splat(tokenScale)
  v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(v128.load(panel), scale)))
  v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(v128.load(panel, 16), scale)), 16)
}
