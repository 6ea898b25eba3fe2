import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import type { RemoteFile } from '#models/catalogue/remote-files.ts'
import { PassingFailure } from '#shared/retry.ts'
import { describe, HttpError } from '../errors.ts'
import { claimPartFile, type PartFile } from './part-file.ts'
import { hostOf, request } from './request.ts'

/** A download whose bytes must not be kept. */
class BadContent extends HttpError {}

/**
 * Downloads a file to `target`, and yields all of it, from its first byte, as it arrives. The last piece is held back
 * until the hash is checked, so nobody ever receives the whole of a wrong file. A pinned file resumes where it was cut.
 */
export async function* download(file: RemoteFile, target: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const part = await claimPartFile(target)
  const hash = createHash('sha256')
  let settle = file.pin ? part.pause : part.discard
  let held: Uint8Array | undefined
  let bytes = 0
  try {
    for await (const piece of fill(part, file, signal)) {
      bytes += piece.length
      if (file.pin && bytes > file.pin.bytes) throw notAsPinned(file)
      hash.update(piece)
      if (held) yield held
      held = piece
    }
    checkWhole(file, bytes, hash.digest('hex'))
    settle = part.finish
  } catch (error) {
    if (error instanceof BadContent) settle = part.discard
    throw error
  } finally {
    await settle()
  }
  if (held) yield held
}

/** Yields what the part already holds, then the rest while appending it. */
async function* fill(part: PartFile, file: RemoteFile, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const resumeAt = file.pin && part.bytes < file.pin.bytes ? part.bytes : 0
  const response = await request(file, resumeAt, signal)
  const resumed = resumeAt > 0 && response.status === 206
  const handle = await open(part.path, resumed ? 'a' : 'w')
  try {
    if (resumed) yield* createReadStream(part.path)
    for await (const piece of bodyOf(response.body, file)) {
      await handle.writeFile(piece)
      yield piece
    }
  } finally {
    await handle.close()
  }
}

async function* bodyOf(body: AsyncIterable<Uint8Array> | null, file: RemoteFile): AsyncGenerator<Uint8Array> {
  try {
    yield* body ?? []
  } catch (cause) {
    throw new PassingFailure(`The download of ${file.path} was cut (${describe(cause)}).`, { cause })
  }
}

function checkWhole(file: RemoteFile, bytes: number, sha256: string): void {
  if (!file.pin || sha256 === file.pin.sha256) return
  throw bytes < file.pin.bytes ? new PassingFailure(`The download of ${file.path} was cut.`) : notAsPinned(file)
}

function notAsPinned(file: RemoteFile): BadContent {
  return new BadContent(502, `What ${hostOf(file)} sent for ${file.path} does not have its pinned hash. Try again.`)
}
