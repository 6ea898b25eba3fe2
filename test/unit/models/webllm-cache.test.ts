import { expect, test, vi } from 'vitest'
import { LLAMA_1B as model } from '#models/catalogue/webllm.ts'
import { modelRecord } from '#models/engines/webllm/model-record.ts'
import { fillWebLlmCache, presenceInWebLlmCache, removeFromWebLlmCache } from '#models/files/webllm-cache.ts'
import { BASE_URL, stubCaches, stubModelHost } from '../support/model-host.ts'
import { webLlm } from '../support/webllm-stand-in.ts'

const SHARDS = ['params_shard_0.bin', 'params_shard_1.bin']
const LIST = JSON.stringify({ records: SHARDS.map((dataPath) => ({ dataPath, nbytes: 4 })) })
const serve = ({ name }) => new Response(name === 'tensor-cache.json' ? LIST : name.endsWith('.json') ? '{}' : 'data')

const fill = () =>
  fillWebLlmCache(model.builds.f16, { baseUrl: BASE_URL, signal: new AbortController().signal, onProgress: () => {} })
const presence = (precision = 'f16') => presenceInWebLlmCache(model, precision)

test.each(['hub', 'mirror'])('WebLLM finds the files from the %s in its caches', async (modelSource) => {
  stubCaches()
  const asked = stubModelHost(serve, modelSource)
  await fill()
  expect(await presence()).toMatchObject({ installed: true, bytes: model.estimatedBytes })

  asked.length = 0
  vi.stubGlobal('location', new URL(BASE_URL))
  // WebLLM's runtime wants this when it finds itself in Node.
  vi.stubGlobal('__dirname', '')
  const appConfig = { model_list: [modelRecord(model, 'f16', { modelSource }, BASE_URL)] }
  expect(await webLlm.hasModelInCache(model.id, appConfig)).toBe(true)
  // It gets as far as compiling the library, whose bytes here are "data".
  await expect(new webLlm.MLCEngine({ appConfig }).reload(model.id)).rejects.toThrow('64 61 74 61')
  expect(asked).toEqual([])
})

test('a dropped shard goes on from where it was cut', async () => {
  const caches = stubCaches()
  const asked = stubModelHost((request) => {
    if (request.name !== SHARDS[1]) return serve(request)
    return request.range ? new Response('ta', { status: 206 }) : new Response('da')
  })
  await fill()
  expect(asked.slice(-2)).toMatchObject([{ range: undefined }, { range: 'bytes=2-' }])
  expect(await [...caches.get('webllm/model').values()].at(-1).text()).toBe('data')
})

test('a download that fails half way can be resumed, and deleted', async () => {
  const caches = stubCaches()
  let isDown = true
  const asked = stubModelHost((request) => {
    if (isDown && request.name === SHARDS[1]) throw new TypeError('Failed to fetch')
    return serve(request)
  })
  await expect(fill()).rejects.toMatchObject({ code: 'download-failed' })
  expect(await presence()).toEqual({ installed: false, begun: true, bytes: model.estimatedBytes / 2 })

  isDown = false
  asked.length = 0
  await fill()
  expect(asked.map(({ name }) => name)).toEqual([SHARDS[1]])
  await removeFromWebLlmCache(model)
  expect([...caches.values()].map(({ size }) => size)).toEqual([0, 0, 0])
})

test('files in another precision, or with an older library, are not ready offline', async () => {
  const caches = stubCaches()
  const asked = stubModelHost(serve)
  await fill()
  expect(await presence('f32')).toEqual({ installed: false, begun: true, bytes: 0 })

  const [[url, library]] = caches.get('webllm/wasm')
  caches.set('webllm/wasm', new Map([[url.replace(webLlm.modelVersion, 'v0_1_0'), library]]))
  expect(await presence()).toMatchObject({ installed: false })
  asked.length = 0
  await fill()
  expect(asked.map(({ name }) => name)).toEqual([model.builds.f16.library])
})

test('a damaged list of shards is not kept', async () => {
  stubCaches()
  stubModelHost((request, count) => (count === 0 ? new Response('{"rec') : serve(request)))
  await expect(fill()).rejects.toThrow('arrived damaged')
  await fill()
  expect(await presence()).toMatchObject({ installed: true })
})
