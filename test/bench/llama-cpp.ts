import { execFile, spawnSync } from 'node:child_process'
import { promisify } from 'node:util'
import { z } from 'zod'
import type { Speed } from '#models/speed.ts'
import type { Trial } from './in-browser/methods.ts'

const PROGRAM = 'llama-bench'
const resultSchema = z.tuple([z.object({ avg_ts: z.number() })])

export function hasLlamaCpp(): boolean {
  return spawnSync(PROGRAM, ['--help']).error === undefined
}

/** Native llama.cpp on the processor, by its own benchmark, which warms up first. Some packaged builds use no AVX, and flatter Alcove. */
export async function timeLlamaCpp(
  gguf: string,
  threads: number,
  { promptTokens, outputTokens }: Trial,
): Promise<Speed> {
  async function tokensPerSecond(...test: (string | number)[]): Promise<number> {
    const flags = ['-m', gguf, '-t', threads, '-ngl', 0, '-r', 1, '-o', 'json', ...test]
    const { stdout } = await promisify(execFile)(PROGRAM, flags.map(String))
    return resultSchema.parse(JSON.parse(stdout))[0].avg_ts
  }
  return {
    readsPerSecond: await tokensPerSecond('-p', promptTokens, '-n', 0),
    writesPerSecond: await tokensPerSecond('-p', 0, '-n', outputTokens),
  }
}
