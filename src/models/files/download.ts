import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { AlcoveError } from '#shared/errors.ts'
import { type Persistence, persist } from '#shared/retry.ts'
import { piecesOf } from '#shared/streams.ts'
import type { PinnedFile, PinnedModel } from '../catalogue/types.ts'
import type { Disk } from './disk.ts'
import { discardFile, filePath, markVerified, verifiedFile } from './model-files.ts'
import { cutShort, type OpenedFile } from './network.ts'

export type OpenFile = (file: PinnedFile, from: number) => Promise<OpenedFile>

interface Download extends Persistence {
  disk: Disk
  model: PinnedModel
  open: OpenFile
  /** The bytes of the whole model that are stored so far. */
  onBytes(bytes: number): void
}

/** A file with the wrong hash is fetched afresh, in case the fault lay in what an earlier download left. */
const COPIES = 2

/** Stores the files that are missing. What a cut or a cancel leaves is resumed, and only a matching hash counts. */
export function downloadModel(download: Download): Promise<void> {
  const { disk, model, signal } = download
  const fetchAll = async (): Promise<void> => {
    let before = 0
    for (const file of model.files) {
      const onBytes = (bytes: number): void => download.onBytes(before + bytes)
      if (!(await verifiedFile(disk, model, file))) await fetchFile({ ...download, onBytes }, file)
      before += file.bytes
    }
  }
  return disk.exclusive(model.id, fetchAll, signal)
}

async function fetchFile(download: Download, file: PinnedFile): Promise<void> {
  const { disk, model } = download
  for (let copy = 0; copy < COPIES; copy++) {
    await persist((reached) => appendRest(download, file, reached), download)
    const blob = await disk.read(filePath(model, file))
    if (blob && (await hashOf(blob, download.signal)) === file.sha256) return markVerified(disk, model, file)
    await discardFile(disk, model, file)
  }
  throw new AlcoveError('download-failed', `${model.name}'s file ${file.path} arrived damaged. Try again.`)
}

async function appendRest(
  { disk, model, open, signal, onBytes }: Download,
  file: PinnedFile,
  reached: (bytes: number) => void,
): Promise<void> {
  const stored = (await disk.read(filePath(model, file)))?.size ?? 0
  if (stored >= file.bytes) return
  const { from, body } = await open(file, stored)
  if (from !== stored) await discardFile(disk, model, file)
  const target = await disk.open(filePath(model, file))
  let bytes = from
  try {
    for await (const piece of piecesOf(body)) {
      signal.throwIfAborted()
      target.append(piece)
      bytes += piece.length
      reached(bytes)
      onBytes(bytes)
      if (bytes > file.bytes) return
    }
  } finally {
    target.close()
  }
  if (bytes < file.bytes) throw cutShort()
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
