// The product for a single token, which uses each weight once and so waits for memory, not for arithmetic.
import {
  BAND_CHANNELS,
  GROUP_BYTES,
  GROUP_INPUTS,
  matrixBytes,
  PANEL_CHANNELS,
  PANEL_HEADER,
  storeScaled,
  TILE_CORRECTIONS,
  TILE_HEADER,
  tileBytes,
} from './layout.as'
import { addDots } from './multiply-wide.as'

/** It goes through the four quarters of its share side by side. A core fetches fastest from a few long streams. */
export function multiplyOne(from: usize, to: usize, matrix: usize, inputs: usize, tile: usize, out: usize): void {
  const first = from * BAND_CHANNELS
  const quarter = (to - from) * PANEL_CHANNELS
  for (let channel = first; channel < first + quarter; channel += PANEL_CHANNELS) {
    multiplyFourPanels(matrix + matrixBytes(inputs, channel), quarter, tile, inputs, out + channel * 4)
  }
}

function multiplyFourPanels(panel: usize, channelsApart: usize, tile: usize, inputs: usize, out: usize): void {
  const apart = matrixBytes(inputs, channelsApart)
  const correction = v128.load32_splat(tile, TILE_CORRECTIONS)
  let low0 = correction
  let high0 = correction
  let low1 = correction
  let high1 = correction
  let low2 = correction
  let high2 = correction
  let low3 = correction
  let high3 = correction
  let weights = panel + PANEL_HEADER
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
  storeScaled(out, low0, high0, panel, tile)
  storeScaled(out + channelsApart * 4, low1, high1, panel + apart, tile)
  storeScaled(out + channelsApart * 8, low2, high2, panel + 2 * apart, tile)
  storeScaled(out + channelsApart * 12, low3, high3, panel + 3 * apart, tile)
}
