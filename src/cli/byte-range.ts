import type { ServerResponse } from 'node:http'
import { HttpError } from './errors.ts'

/** `end` is exclusive. */
export interface ByteRange {
  start: number
  end: number
}

/**
 * Writes the status and length for the part of `size` bytes that the request asks for, and returns that part. One that
 * starts after `atHand` gets the whole instead, since the wait for its first byte would look like a dead line.
 */
export function beginBody(response: ServerResponse, size: number, atHand = Number.POSITIVE_INFINITY): ByteRange {
  const range = parseRange(response.req.headers.range, size)
  response.setHeader('Accept-Ranges', 'bytes')
  if (!range || range.start > atHand) {
    response.writeHead(200, { 'Content-Length': size })
    return { start: 0, end: size }
  }
  const { start, end } = range
  if (start >= end) {
    response.setHeader('Content-Range', `bytes */${size}`)
    throw new HttpError(416, `The file has ${size} bytes.`)
  }
  response.writeHead(206, { 'Content-Length': end - start, 'Content-Range': `bytes ${start}-${end - 1}/${size}` })
  return range
}

/** HTTP lets a server ignore a header that is malformed or names several ranges, and send the whole file. */
function parseRange(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? []
  if (first) return { start: Number(first), end: last ? Math.min(Number(last) + 1, size) : size }
  return last ? { start: Math.max(size - Number(last), 0), end: size } : undefined
}
