import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import type { RemoteFile } from '#models/catalogue/remote-files.ts'
import { type ByteRange, beginBody } from '../byte-range.ts'
import { HttpError } from '../errors.ts'
import { sendFile } from '../send-file.ts'
import { download } from './download.ts'
import type { Mirror } from './mirror.ts'
import { pausedBytes } from './part-file.ts'

export async function sendModelFile(response: ServerResponse, mirror: Mirror, path: string): Promise<void> {
  const file = mirror.find(path)
  if (!file) throw new HttpError(404, 'That file is not in the model catalogue.')
  response.setHeader('Content-Type', path.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream')
  // The app keeps its own copy. One in the browser's HTTP cache would double the space.
  response.setHeader('Cache-Control', 'no-store')
  const size = await mirror.intactSize(file)
  if (size !== undefined) return sendFile(response, mirror.locate(file), size)
  if (mirror.downloads) return relay(response, file, mirror.locate(file))
  throw new HttpError(404, `The models folder has no intact copy of ${path}. Add it with "alcove pull".`)
}

/** Passes the file on while it downloads. The download pauses when the page stops listening. */
async function relay(response: ServerResponse, file: RemoteFile, target: string): Promise<void> {
  const gone = new AbortController()
  const { signal } = gone
  response.once('close', () => gone.abort())
  const atHand = await pausedBytes(target)
  if (response.destroyed) return
  let range: ByteRange | undefined
  let offset = 0
  for await (const piece of download(file, target, signal)) {
    // The status waits for the first bytes, so that a hub which refuses is reported with its reason.
    range ??= begin(response, file, atHand)
    if (response.req.method === 'HEAD') break
    const wanted = piece.subarray(Math.max(range.start - offset, 0), range.end - offset)
    offset += piece.length
    if (!response.write(wanted)) await once(response, 'drain', { signal })
    if (offset >= range.end) break
  }
  response.end()
}

function begin(response: ServerResponse, { pin }: RemoteFile, atHand: number): ByteRange {
  const range = pin ? beginBody(response, pin.bytes, atHand) : { start: 0, end: Number.POSITIVE_INFINITY }
  response.flushHeaders()
  return range
}
