import { createHash } from 'node:crypto'
import { afterEach, expect, test, vi } from 'vitest'
import { downloadModel } from '#models/files/download.ts'
import { verifiedFile } from '#models/files/model-files.ts'
import { fromFolder, fromNetwork } from '#models/files/sources.ts'

const CONTENT = 'the weights of a very small model'
const file = { path: 'model.bin', bytes: CONTENT.length, sha256: createHash('sha256').update(CONTENT).digest('hex') }
const model = { id: 'test/model', name: 'Tiny', revision: 'r', files: [file] }

function memoryDisk() {
  const files = new Map()
  return {
    read: async (path) => files.get(path),
    remove: async (path) => void files.delete(path),
    open: async (path) => ({
      append: (bytes) => files.set(path, new Blob([files.get(path) ?? '', bytes])),
      close: () => {},
    }),
    exclusive: (_, work) => work(),
  }
}

async function download(...replies) {
  const ranges = []
  vi.stubGlobal('fetch', async (url, options) => {
    if (String(url).endsWith('config.json')) return Response.json({ modelSource: 'mirror' })
    ranges.push(options.headers.Range)
    return (replies[ranges.length - 1] ?? replies.at(-1))()
  })
  const [disk, signal] = [memoryDisk(), new AbortController().signal]
  const error = await downloadModel({
    disk,
    model,
    signal,
    open: fromNetwork(model, 'http://127.0.0.1/', signal),
    onBytes: () => {},
  }).catch((thrown) => thrown)
  return { error, ranges, stored: await (await verifiedFile(disk, model, file))?.text() }
}

afterEach(() => vi.unstubAllGlobals())
const reply = (body, init) => () => new Response(body, init)

test('a cut download is resumed', async () => {
  expect(await download(reply(CONTENT.slice(0, 10)), reply(CONTENT.slice(10), { status: 206 }))).toEqual({
    ranges: [undefined, 'bytes=10-'],
    stored: CONTENT,
  })
})

test('a host that cannot resume, and a corrupt copy, both lead to a fresh one', async () => {
  expect((await download(reply(CONTENT.slice(0, 10)), reply(CONTENT))).stored).toBe(CONTENT)
  expect(await download(reply(CONTENT.toUpperCase()), reply(CONTENT))).toEqual({
    ranges: [undefined, undefined],
    stored: CONTENT,
  })
})

test.each([
  [reply(CONTENT.toUpperCase()), /damaged/],
  [reply('<h1>Sign in</h1>', { headers: { 'Content-Type': 'text/html' } }), /web page/],
  [reply('Could not reach the hub.', { status: 502 }), /Could not reach the hub/],
])('what keeps failing is named, and never counts as installed', async (always, cause) => {
  expect(await download(always)).toMatchObject({
    error: { code: 'download-failed', message: expect.stringMatching(cause) },
    stored: undefined,
  })
})

test('a folder with no known model is refused', () => {
  expect(() => fromFolder([new File(['x'], 'model.safetensors')])).toThrow('none of the listed models')
})
