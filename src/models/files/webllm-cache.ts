import { AlcoveError } from '#shared/errors.ts'
import { type Persistence, persist } from '#shared/retry.ts'
import { piecesOf } from '#shared/streams.ts'
import { type RemoteFile, webLlmRemoteFile } from '../catalogue/remote-files.ts'
import { sourceUrl } from '../catalogue/source.ts'
import type { Precision, WebLlmBuild, WebLlmModel } from '../catalogue/types.ts'
import { SHARD_LIST, type Shard, shardsOf, smallFilesOf } from '../catalogue/webllm-files.ts'
import { cutShort, fetchAppConfig, openRemoteFile } from './network.ts'
import type { Presence } from './presence.ts'

/*
 * WebLLM looks for each file in the browser's caches, by its address, before it goes online. Its own download fails at
 * the first dropped shard and waits for ever on a silent line, so Alcove fills those caches and WebLLM only reads them.
 */
const CACHES = ['webllm/config', 'webllm/wasm', 'webllm/model'] as const

function cacheOf({ path }: RemoteFile): Promise<Cache> {
  const [config, library, rest] = CACHES
  return caches.open(path.endsWith('/mlc-chat-config.json') ? config : path.endsWith('.wasm') ? library : rest)
}

/** What is cached of a model, in any precision and for any version of WebLLM. */
async function entriesOf({ builds }: WebLlmModel): Promise<{ cache: Cache; url: string }[]> {
  const parts = Object.values(builds).flatMap(({ repository, library }) => [`/${repository}/`, `/${library}`])
  const entries = []
  for (const cache of await Promise.all(CACHES.map((name) => caches.open(name)))) {
    const urls = (await cache.keys()).map(({ url }) => url)
    entries.push(...urls.filter((url) => parts.some((part) => url.includes(part))).map((url) => ({ cache, url })))
  }
  return entries
}

/** It is installed only with every file that this version of WebLLM asks for in this precision. */
export async function presenceInWebLlmCache(model: WebLlmModel, precision: Precision): Promise<Presence> {
  const build = model.builds[precision]
  // A private window may have no caches, and then it has no model in them.
  const entries = await entriesOf(model).catch(() => [])
  const find = ({ path }: RemoteFile): (typeof entries)[number] | undefined =>
    entries.find(({ url }) => url.endsWith(`/${path}`))
  const list = find(webLlmRemoteFile(build, SHARD_LIST))
  const shards = shardsOf(build, await (await list?.cache.match(list.url))?.text()) ?? []
  const stored = shards.filter(find)
  return {
    installed: shards.length > 0 && [...smallFilesOf(build), ...shards].every(find),
    begun: entries.length > 0,
    bytes: model.estimatedBytes * (stored.length > 0 ? bytesOf(stored) / bytesOf(shards) : 0),
  }
}

export async function removeFromWebLlmCache(model: WebLlmModel): Promise<void> {
  for (const { cache, url } of await entriesOf(model)) await cache.delete(url)
}

interface Download extends Persistence {
  baseUrl: string
  /** The share of the weights that has arrived, from 0 to 1. */
  onProgress(share: number): void
}

/** Stores the files that are missing. */
export async function fillWebLlmCache(build: WebLlmBuild, download: Download): Promise<void> {
  const config = await fetchAppConfig(download.baseUrl)
  const urlOf = (file: RemoteFile): string => sourceUrl(file, config, download.baseUrl)
  async function store(file: RemoteFile | Shard, onBytes: (bytes: number) => void = () => {}): Promise<void> {
    const cache = await cacheOf(file)
    if (!(await cache.match(urlOf(file)))) await cache.put(urlOf(file), await fetchWhole(file, download, onBytes))
  }

  for (const file of smallFilesOf(build)) await store(file)
  const list = webLlmRemoteFile(build, SHARD_LIST)
  const lists = await cacheOf(list)
  const shards = shardsOf(build, await (await lists.match(urlOf(list)))?.text())
  if (!shards) {
    await lists.delete(urlOf(list))
    throw new AlcoveError('download-failed', `${list.path} arrived damaged. Try again.`)
  }
  let before = 0
  for (const shard of shards) {
    await store(shard, (bytes) => download.onProgress((before + bytes) / bytesOf(shards)))
    before += shard.bytes
  }
}

function fetchWhole(file: RemoteFile | Shard, download: Download, onBytes: (bytes: number) => void): Promise<Response> {
  let pieces: Uint8Array<ArrayBuffer>[] = []
  let bytes = 0
  return persist(async (reached) => {
    const { from, body } = await openRemoteFile(file, bytes, download.baseUrl, download.signal)
    if (from !== bytes) [pieces, bytes] = [[], 0]
    for await (const piece of piecesOf(body)) {
      pieces.push(piece)
      bytes += piece.length
      if ('bytes' in file && bytes > file.bytes)
        throw new AlcoveError('download-failed', `${file.path} is longer than its model's list says. Try again.`)
      reached(bytes)
      onBytes(bytes)
    }
    if ('bytes' in file && bytes < file.bytes) throw cutShort()
    return new Response(new Blob(pieces))
  }, download)
}

function bytesOf(shards: Shard[]): number {
  return shards.reduce((sum, { bytes }) => sum + bytes, 0)
}
