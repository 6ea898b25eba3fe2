import { imageMeta } from 'image-meta'

/** A picture is decoded whole, at four bytes a pixel. This is more than a 108-megapixel phone takes. */
export const MOST_PIXELS = 120_000_000

/** What is wrong with a picture's size, to go on from its name. Told from its header, before anything is decoded. */
export function excessOfPicture(bytes: Uint8Array): string | undefined {
  try {
    const { width, height } = imageMeta(bytes)
    if (width * height <= MOST_PIXELS) return undefined
    return `is ${width} by ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} megapixels. Scale it down and add the smaller copy.`
  } catch {
    // A header that cannot be read is left for the browser to refuse.
    return undefined
  }
}
