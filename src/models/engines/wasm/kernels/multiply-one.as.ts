// The product for a single token, which uses each weight once and so waits for memory, not for arithmetic.
import {
  BAND_CHANNELS,
  GROUP_BYTES,
  GROUP_INPUTS,
  matrixBytes,
  PANEL_HEADER,
  panelBytes,
  storeScaled,
  TILE_CORRECTIONS,
  TILE_HEADER,
  tileBytes,
} from './layout.as'
import { addDots } from './multiply-wide.as'

export function multiplyOne(from: usize, to: usize, matrix: usize, inputs: usize, tile: usize, out: usize): void {
  for (let channel = from * BAND_CHANNELS; channel < to * BAND_CHANNELS; channel += BAND_CHANNELS) {
    multiplyBand(matrix + matrixBytes(inputs, channel), tile, inputs, out + channel * 4)
  }
}

/** Four panels side by side: a core fetches four streams half as fast again as one. */
function multiplyBand(band: usize, tile: usize, inputs: usize, out: usize): void {
  const apart = panelBytes(inputs)
  const correction = v128.load32_splat(tile, TILE_CORRECTIONS)
  let low0 = correction
  let high0 = correction
  let low1 = correction
  let high1 = correction
  let low2 = correction
  let high2 = correction
  let low3 = correction
  let high3 = correction
  let weights = band + PANEL_HEADER
  const end = tile + tileBytes(inputs)
  for (let group = tile + TILE_HEADER; group < end; group += GROUP_BYTES) {
    for (let at = group; at < group + GROUP_INPUTS; at += 4, weights += 32) {
      const token = v128.load32_splat(at)
      low0 = addDots(low0, token, v128.load(weights))
      high0 = addDots(high0, token, v128.load(weights, 16))
      low1 = addDots(low1, token, v128.load(weights + apart))
      high1 = addDots(high1, token, v128.load(weights + apart, 16))
      low2 = addDots(low2, token, v128.load(weights + 2 * apart))
      high2 = addDots(high2, token, v128.load(weights + 2 * apart, 16))
      low3 = addDots(low3, token, v128.load(weights + 3 * apart))
      high3 = addDots(high3, token, v128.load(weights + 3 * apart, 16))
    }
  }
  storeScaled(out, low0, high0, band, tile)
  storeScaled(out + 32, low1, high1, band + apart, tile)
  storeScaled(out + 64, low2, high2, band + 2 * apart, tile)
  storeScaled(out + 96, low3, high3, band + 3 * apart, tile)
}
