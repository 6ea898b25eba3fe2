import { readFile, rm } from 'node:fs/promises'
import { CATALOGUE, findModel } from '#models/catalogue/catalogue.ts'
import { ENGLISH_EMBEDDER, RERANKER, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { pinnedRemoteFile, webLlmRemoteFile } from '#models/catalogue/remote-files.ts'
import type { CatalogueModel, WebLlmBuild } from '#models/catalogue/types.ts'
import { SHARD_LIST, shardsOf, smallFilesOf } from '#models/catalogue/webllm-files.ts'
import { type Persistence, persist } from '#shared/retry.ts'
import { CommandError } from './errors.ts'
import { download } from './mirror/download.ts'
import type { Mirror } from './mirror/mirror.ts'

export interface PullOptions extends Persistence {
  /** `total` is known for pinned files. */
  onProgress?: (progress: { path: string; bytes: number; total?: number }) => void
}

/** Nothing works without the search models, so they always come along. */
export function modelsToPull(ids: string[]): CatalogueModel[] {
  const named = ids.length > 0 ? ids.map((id) => findModel(CATALOGUE, id)) : [SMOLLM_360M]
  return [...new Set([ENGLISH_EMBEDDER, RERANKER, ...named])]
}

/** Downloads whichever of a model's files the mirror's folder lacks or has damaged. */
export async function pullModel(mirror: Mirror, model: CatalogueModel, options: PullOptions): Promise<void> {
  if (model.format === 'webllm') {
    // Only the GPU that will run it can say which precision it needs.
    for (const build of Object.values(model.builds)) await pullBuild(mirror, build, options)
  } else {
    for (const pin of model.files) await pullFile(mirror, pinnedRemoteFile(model, pin).path, options)
  }
}

async function pullBuild(mirror: Mirror, build: WebLlmBuild, options: PullOptions): Promise<void> {
  const list = await pullFile(mirror, webLlmRemoteFile(build, SHARD_LIST).path, options)
  const shards = shardsOf(build, await readFile(list, 'utf8'))
  if (!shards) {
    await rm(list)
    throw new CommandError(`The list of ${build.repository}'s files arrived damaged. Try again.`)
  }
  for (const { path } of [...smallFilesOf(build), ...shards]) await pullFile(mirror, path, options)
}

/** Resolves to the file's place on disk. */
async function pullFile(mirror: Mirror, path: string, options: PullOptions): Promise<string> {
  const file = mirror.find(path)
  if (!file) throw new CommandError(`${path} is not in the model catalogue.`)
  if ((await mirror.intactSize(file)) !== undefined) return mirror.locate(file)
  await persist(async (reached) => {
    let bytes = 0
    for await (const piece of download(file, mirror.locate(file), options.signal)) {
      bytes += piece.length
      reached(bytes)
      options.onProgress?.({ path, bytes, total: file.pin?.bytes })
    }
  }, options)
  return mirror.locate(file)
}
