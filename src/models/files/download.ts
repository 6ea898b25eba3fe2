import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { AlcoveError } from '#shared/errors.ts'
import { piecesOf } from '#shared/streams.ts'
import type { PinnedFile, PinnedModel } from '../catalogue/types.ts'
import type { Disk } from './disk.ts'
import { discardFile, filePath, markVerified, verifiedFile } from './model-files.ts'

/** Gives a file from the byte at `from`, or from its start if the source cannot skip. */
export type OpenFile = (file: PinnedFile, from: number) => Promise<{ from: number; body: ReadableStream<Uint8Array> }>

interface Download {
  disk: Disk
  model: PinnedModel
  open: OpenFile
  signal: AbortSignal
  /** The bytes of the whole model that are stored so far. */
  onBytes(bytes: number): void
}

const ATTEMPTS = 3

/** Stores the files that are missing. What a cut or a cancel leaves is resumed, and only a matching hash counts. */
export function downloadModel(download: Download): Promise<void> {
  const { disk, model, signal } = download
  const fetchAll = async (): Promise<void> => {
    let before = 0
    for (const file of model.files) {
      const onBytes = (bytes: number): void => download.onBytes(before + bytes)
      if (!(await verifiedFile(disk, model, file))) await persist(() => fetchFile({ ...download, onBytes }, file))
      before += file.bytes
    }
  }
  return disk.exclusive(model.id, fetchAll, signal)
}

async function persist(attempt: () => Promise<void>): Promise<void> {
  for (let count = 1; ; count++) {
    try {
      return await attempt()
    } catch (error) {
      if (count === ATTEMPTS || !(error instanceof AlcoveError && error.code === 'download-failed')) throw error
    }
  }
}

async function fetchFile(download: Download, file: PinnedFile): Promise<void> {
  const { disk, model } = download
  const path = filePath(model, file)
  const stored = (await disk.read(path))?.size ?? 0
  if (stored < file.bytes) await appendRest(download, file, stored)
  const blob = await disk.read(path)
  if (blob && blob.size < file.bytes) throw cutShort(model)
  if (blob && (await hashOf(blob, download.signal)) === file.sha256) return markVerified(disk, model, file)
  await discardFile(disk, model, file)
  throw new AlcoveError('download-failed', `${model.name}'s file ${file.path} arrived damaged. Try again.`)
}

async function appendRest(
  { disk, model, open, signal, onBytes }: Download,
  file: PinnedFile,
  stored: number,
): Promise<void> {
  const { from, body } = await open(file, stored)
  if (from !== stored) await discardFile(disk, model, file)
  const target = await disk.open(filePath(model, file))
  const reader = body.getReader()
  try {
    for (let bytes = from; bytes <= file.bytes; ) {
      const { value } = await reader.read().catch((cause: unknown) => {
        signal.throwIfAborted()
        throw cutShort(model, cause)
      })
      signal.throwIfAborted()
      if (!value) break
      target.append(value)
      bytes += value.length
      onBytes(bytes)
    }
  } finally {
    target.close()
    await reader.cancel().catch(() => {})
  }
}

/** The browser's own digest takes a whole file at once, and a model's can be most of a gigabyte. */
async function hashOf(blob: Blob, signal: AbortSignal): Promise<string> {
  const hash = sha256.create()
  for await (const piece of piecesOf(blob.stream())) {
    signal.throwIfAborted()
    hash.update(piece)
  }
  return bytesToHex(hash.digest())
}

function cutShort(model: PinnedModel, cause?: unknown): AlcoveError {
  const message = `The download of ${model.name} was cut off. Check the connection and try again: it goes on where it stopped.`
  return new AlcoveError('download-failed', message, { cause })
}
