import { z } from 'zod'
import { type RemoteFile, webLlmLibraryFile, webLlmRemoteFile } from './remote-files.ts'
import type { WebLlmBuild } from './types.ts'

export const SHARD_LIST = 'tensor-cache.json'

/** A part of the weights. */
export interface Shard extends RemoteFile {
  bytes: number
}

const listSchema = z.object({
  records: z.array(z.object({ dataPath: z.string().regex(/^\w+\.bin$/), nbytes: z.number().positive() })).min(1),
})

/** Everything but the weights. */
export function smallFilesOf(build: WebLlmBuild): RemoteFile[] {
  const named = (name: string): RemoteFile => webLlmRemoteFile(build, name)
  return [named(SHARD_LIST), webLlmLibraryFile(build), named('mlc-chat-config.json'), named('tokenizer.json')]
}

/** `list` is the text of `SHARD_LIST`. Undefined if that is missing or damaged. */
export function shardsOf(build: WebLlmBuild, list = ''): Shard[] | undefined {
  try {
    const { records } = listSchema.parse(JSON.parse(list))
    return records.map(({ dataPath, nbytes }) => ({ ...webLlmRemoteFile(build, dataPath), bytes: nbytes }))
  } catch {
    return undefined
  }
}
