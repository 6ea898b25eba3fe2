import { createReadStream, type Stats } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { beginBody } from './byte-range.ts'

export async function statFile(path: string): Promise<Stats | undefined> {
  const stats = await stat(path).catch(() => undefined)
  return stats?.isFile() ? stats : undefined
}

export async function sendFile(response: ServerResponse, path: string, size: number): Promise<void> {
  const { start, end } = beginBody(response, size)
  if (response.req.method === 'HEAD' || start === end) response.end()
  else await pipeline(createReadStream(path, { start, end: end - 1 }), response)
}
