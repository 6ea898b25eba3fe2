import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { downloadModel } from '#models/files/download.ts'
import { verifiedFile } from '#models/files/model-files.ts'
import { fromFolder, fromNetwork } from '#models/files/sources.ts'
import { BASE_URL, stubModelHost } from '../support/model-host.ts'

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
  const asked = stubModelHost((request, count) => (replies[count] ?? replies.at(-1))(request))
  const [disk, signal, waits] = [memoryDisk(), new AbortController().signal, []]
  const error = await downloadModel({
    disk,
    model,
    signal,
    open: fromNetwork(model, BASE_URL, signal),
    onBytes: () => {},
    onWait: (message) => waits.push(message),
  }).catch((thrown) => thrown)
  return {
    error,
    waits,
    ranges: asked.map(({ range }) => range),
    seconds: asked.map(({ at }) => (at - asked[0].at) / 1000),
    stored: await (await verifiedFile(disk, model, file))?.text(),
  }
}

const reply = (body, init) => () => new Response(body, init)

test('a cut download is resumed', async () => {
  expect(await download(reply(CONTENT.slice(0, 10)), reply(CONTENT.slice(10), { status: 206 }))).toMatchObject({
    ranges: [undefined, 'bytes=10-'],
    stored: CONTENT,
  })
})

test('a host that cannot resume, and a corrupt copy, both lead to a fresh one', async () => {
  expect((await download(reply(CONTENT.slice(0, 10)), reply(CONTENT))).stored).toBe(CONTENT)
  expect(await download(reply(CONTENT.toUpperCase()), reply(CONTENT))).toMatchObject({
    ranges: [undefined, undefined],
    stored: CONTENT,
  })
})

test('a line that goes silent, before the answer or in the middle of it, times out and is tried again', async () => {
  const untilAborted = (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject))
  const halfWay = ({ signal }) =>
    new Response(
      new ReadableStream({
        start: (stream) => stream.enqueue(new TextEncoder().encode(CONTENT.slice(0, 10))),
        pull: () => untilAborted(signal),
      }),
    )
  const said = 'Nothing has arrived for 30 seconds. Trying again after 1 second.'
  const rest = reply(CONTENT.slice(10), { status: 206 })
  expect(await download(({ signal }) => untilAborted(signal), halfWay, rest)).toMatchObject({
    waits: [said, said],
    ranges: [undefined, undefined, 'bytes=10-'],
    stored: CONTENT,
  })
})

test('the wait grows while nothing more arrives, and a line that gives a little each time is never given up', async () => {
  expect(await download(() => Promise.reject(new TypeError('Failed to fetch')))).toMatchObject({
    seconds: [0, 1, 3, 7, 15],
    error: { code: 'download-failed', message: expect.stringContaining('cannot be reached. Check the connection') },
  })
  expect((await download(...[...CONTENT].map((letter) => reply(letter, { status: 206 })))).stored).toBe(CONTENT)
})

test.each([
  [() => ({ 'Retry-After': '90' }), 90],
  [() => ({ 'Retry-After': new Date(Date.now() + 200_000).toUTCString() }), 200],
  [() => ({ RateLimit: '"resolvers";r=0;t=55' }), 55],
  [() => ({}), 60],
])('a 429 is waited out for as long as it asks (%#)', async (headers, seconds) => {
  const busy = () =>
    new Response('<h1>429</h1>', { status: 429, headers: { 'Content-Type': 'text/html', ...headers() } })
  expect(await download(busy, reply(CONTENT))).toMatchObject({
    waits: [expect.stringContaining('huggingface.co has had too many requests')],
    seconds: [0, seconds],
    stored: CONTENT,
  })
})

test.each([
  [reply('', { status: 429, headers: { 'Retry-After': '3600' } }), /too many requests.*in 60 minutes/],
  [reply(CONTENT.toUpperCase()), /damaged/],
  [reply('<h1>Sign in</h1>', { headers: { 'Content-Type': 'text/html' } }), /web page/],
  [reply('Could not reach the hub.', { status: 503 }), /Could not reach the hub/],
])('what keeps failing is named, and never counts as installed', async (always, cause) => {
  expect(await download(always)).toMatchObject({
    error: { code: 'download-failed', message: expect.stringMatching(cause) },
    stored: undefined,
  })
})

test('a folder with no known model is refused', () => {
  expect(() => fromFolder([new File(['x'], 'model.safetensors')])).toThrow('none of the listed models')
})
