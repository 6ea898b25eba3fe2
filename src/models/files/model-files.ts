import { AlcoveError } from '#shared/errors.ts'
import type { PinnedFile, PinnedModel } from '../catalogue/types.ts'
import { type Disk, writeText } from './disk.ts'

/** A file is named by its hash, so a new revision can never be mistaken for the one that is stored. */
export function filePath(model: PinnedModel, file: PinnedFile): string {
  return `${model.id}/files/${file.sha256}`
}

const receiptPath = (model: PinnedModel, file: PinnedFile): string => `${filePath(model, file)}.verified`

/** Written last, once the hash has matched: a file without a receipt is a download to be resumed. */
export function markVerified(disk: Disk, model: PinnedModel, file: PinnedFile): Promise<void> {
  return writeText(disk, receiptPath(model, file), file.path)
}

export async function discardFile(disk: Disk, model: PinnedModel, file: PinnedFile): Promise<void> {
  await disk.remove(receiptPath(model, file))
  await disk.remove(filePath(model, file))
}

export async function verifiedFile(disk: Disk, model: PinnedModel, file: PinnedFile): Promise<Blob | undefined> {
  if (!(await disk.read(receiptPath(model, file)))) return undefined
  const blob = await disk.read(filePath(model, file))
  return blob?.size === file.bytes ? blob : undefined
}

/** One of a model's files, by its path in the repository. */
export async function readModelFile(disk: Disk, model: PinnedModel, path: string): Promise<Blob> {
  const file = model.files.find((candidate) => candidate.path === path)
  const blob = file && (await verifiedFile(disk, model, file))
  if (blob) return blob
  throw new AlcoveError(
    'model-missing',
    `${model.name} is not downloaded, or lacks its file ${path}. Download it under Models.`,
  )
}

export async function storedJson(disk: Disk, model: PinnedModel, path: string): Promise<object> {
  return JSON.parse(await (await readModelFile(disk, model, path)).text())
}
