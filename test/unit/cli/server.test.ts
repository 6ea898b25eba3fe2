import { createHash } from 'node:crypto'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { LLAMA_1B } from '#models/catalogue/webllm.ts'
import { serveWithMockHub } from '#test/support/mock-hub.ts'
import { parseCommandLine } from '../../../src/cli/command-line.ts'
import { createMirror } from '../../../src/cli/mirror/mirror.ts'
import { pullModel } from '../../../src/cli/pull.ts'
import { startServer } from '../../../src/cli/server.ts'

const scratch = await mkdtemp(join(tmpdir(), 'alcove-server-'))
const appFolder = join(scratch, 'app')
await mkdir(appFolder)
await writeFile(join(appFolder, 'index.html'), 'the app')
await writeFile(join(scratch, 'secret.txt'), 'outside')
afterAll(() => rm(scratch, { recursive: true }))

/** `fetch` would tidy the path and refuse the Host header. */
const get = (server, path, options = {}) =>
  new Promise((resolve, reject) => {
    const collect = async (response) =>
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: (await response.toArray().catch(() => ['cut'])).join(''),
      })
    request(server.url, { path, ...options }, collect)
      .on('error', reject)
      .end()
  })

const withServer = (work, options) =>
  serveWithMockHub(async (hub) => {
    const server = await hub.serve(appFolder)
    await work(server, hub).finally(server.close)
  }, options)

test('every response carries the policy and the isolation headers', () =>
  withServer(async (server) => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/)
    for (const path of ['/', '/config.json', '/missing']) {
      const { headers } = await get(server, path)
      expect(headers['content-security-policy']).toContain("connect-src 'self' blob: data:;")
      expect(headers['cross-origin-embedder-policy']).toBe('require-corp')
    }
    expect((await get(server, '/config.json')).body).toBe('{"modelSource":"mirror"}')
  }))

test('refuses paths outside its folder, foreign hosts, uploads and what is not in the catalogue', () =>
  withServer(async (server, { asked }) => {
    for (const path of [
      '/../secret.txt',
      '/%2e%2e/secret.txt',
      '/..%2fsecret.txt',
      '/models/../../secret.txt',
      '/models/someone/else/resolve/main/config.json',
    ])
      expect((await get(server, path)).status).toBe(404)
    expect((await get(server, '/', { headers: { Host: 'example.test' } })).status).toBe(403)
    expect((await get(server, '/', { method: 'POST' })).status).toBe(405)
    expect(asked).toEqual([])
  }))

const WEIGHTS = 'some weights'
const find = (path) => ({
  path,
  pin: { path, bytes: WEIGHTS.length, sha256: createHash('sha256').update(WEIGHTS).digest('hex') },
})

test('the mirror fetches a file once, serves ranges of it, and serves it from a folder with no network', () =>
  withServer(
    async (server, { asked, mirror }) => {
      expect((await get(server, '/models/a/b')).body).toBe(WEIGHTS)
      expect(await get(server, '/models/a/b', { headers: { Range: 'bytes=5-' } })).toMatchObject({
        status: 206,
        body: 'weights',
      })
      const offline = await startServer({
        port: 0,
        appFolder,
        mirror: createMirror({ folder: mirror.folder, downloads: false, find }),
      })
      expect([(await get(offline, '/models/a/b')).body, (await get(offline, '/models/a/c')).status]).toEqual([
        WEIGHTS,
        404,
      ])
      await offline.close()
      expect(asked).toEqual(['/a/b'])
    },
    { find, answer: (_, response) => response.end(WEIGHTS) },
  ))

test('a file with the wrong hash is neither passed on nor kept', () =>
  withServer(
    async (server, { mirror }) => {
      expect(await get(server, '/models/a/b')).toMatchObject({
        status: 502,
        body: expect.stringContaining('pinned hash'),
      })
      expect(await mirror.intactSize(find('a/b'))).toBeUndefined()
    },
    { find, answer: (_, response) => response.end('evil weights') },
  ))

test('pull fetches a WebLLM model’s library and every shard that its list names', () =>
  serveWithMockHub(async ({ mirror, asked }) => {
    await pullModel(mirror, LLAMA_1B, { signal: new AbortController().signal })
    expect(asked.filter((path) => path.includes('q4f16')).map((path) => path.split('/').at(-1))).toEqual([
      'tensor-cache.json',
      LLAMA_1B.builds.f16.library,
      'mlc-chat-config.json',
      'tokenizer.json',
      'params_shard_0.bin',
      'params_shard_1.bin',
    ])
  }))

test('a busy port is an error, and the default never moves', () =>
  withServer(async (server, { mirror }) => {
    await expect(startServer({ port: Number(new URL(server.url).port), appFolder, mirror })).rejects.toThrow(
      'is in use',
    )
    expect(parseCommandLine([])).toEqual({ name: 'serve', port: 8417 })
    expect(() => parseCommandLine(['--port', 'abc'])).toThrow('needs a number')
  }))
