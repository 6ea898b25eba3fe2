import { AlcoveError } from '#shared/errors.ts'
import { downloadBytes } from '../catalogue/catalogue.ts'
import type { CatalogueModel, Precision } from '../catalogue/types.ts'
import type { Disk } from './disk.ts'
import { filePath, verifiedFile } from './model-files.ts'
import { presenceInWebLlmCache } from './webllm-cache.ts'

export interface Presence {
  installed: boolean
  /** There is something of it to delete. */
  begun: boolean
  /** How much of its download is stored. */
  bytes: number
}

export async function presenceOf(disk: Disk, model: CatalogueModel, precision: Precision): Promise<Presence> {
  if (model.format === 'webllm') return presenceInWebLlmCache(model, precision)
  const verified = await Promise.all(model.files.map((file) => verifiedFile(disk, model, file)))
  const stored = await Promise.all(model.files.map((file) => disk.read(filePath(model, file))))
  const bytes = stored.reduce((sum, blob) => sum + (blob?.size ?? 0), 0)
  return { installed: verified.every(Boolean), begun: bytes > 0, bytes }
}

/** A checkpoint's graph, at eight bits a weight, needs up to this share of its size again. */
const GRAPH_SHARE = 0.6

export async function ensureRoom(model: CatalogueModel, storedBytes: number): Promise<void> {
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = await navigator.storage.estimate()
  const needed = downloadBytes(model) * (model.format === 'safetensors' ? 1 + GRAPH_SHARE : 1) - storedBytes
  if (needed <= quota - usage) return
  const megabytes = (bytes: number): string => `${Math.ceil(Math.max(0, bytes) / 1e6)} MB`
  const cause = `${model.name} needs ${megabytes(needed)}, and this browser has ${megabytes(quota - usage)} left for Alcove.`
  throw new AlcoveError('storage-full', `${cause} Remove a model, or free some disk space.`)
}
