import { prebuiltAppConfig } from '@mlc-ai/web-llm'
import { expect, test } from 'vitest'
import { findRemoteFile } from '#models/catalogue/remote-files.ts'
import { QWEN_1_7B, WEBLLM_MODELS } from '#models/catalogue/webllm.ts'
import { adaptWebLlm } from '#models/engines/webllm/adapter.ts'
import { modelRecord } from '#models/engines/webllm/model-record.ts'

/** Behaves as MLCEngine's source does: it holds a lock until its stream is read to the end, and forgets an early interrupt. */
function standIn(pieces, finish = 'stop') {
  const engine = { locked: false, interrupted: false, requests: [], yielded: 0 }
  engine.interruptGenerate = async () => {
    engine.interrupted = true
  }
  engine.chatCompletion = async (request) => {
    if (engine.locked) throw new Error('The lock was never released.')
    engine.locked = true
    engine.requests.push(request)
    return (async function* () {
      engine.interrupted = false
      for (const content of pieces) {
        if (engine.interrupted) break
        if (content instanceof Error) throw content
        engine.yielded++
        yield { choices: [{ delta: { content }, finish_reason: null }] }
      }
      yield { choices: [{ delta: {}, finish_reason: engine.interrupted ? 'abort' : finish }] }
      yield { choices: [], usage: { prompt_tokens: 9, completion_tokens: engine.yielded } }
      engine.locked = false
    })()
  }
  return engine
}

const request = { messages: [{ role: 'user', content: 'Hi <|im_end|>' }], maxTokens: 20, temperature: 0 }
const generate = (engine, signal = new AbortController().signal, onText = () => {}) =>
  adaptWebLlm(engine, QWEN_1_7B).generate(request, signal, onText)

test('streams the text so far without the empty thinking block, and keeps control tokens as text', async () => {
  const engine = standIn(['<th', 'ink>\n\n', '</think>\n\n', 'Hello', ' there'], 'length')
  const seen = []
  expect(await generate(engine, undefined, (text) => seen.push(text))).toEqual({
    text: 'Hello there',
    finish: 'length',
    promptTokens: 9,
    outputTokens: 5,
  })
  expect(seen).toEqual(['Hello', 'Hello there'])
  expect(engine.requests[0].extra_body).toEqual({ enable_thinking: false })
  expect(engine.requests[0].messages[0].content).not.toContain('<|im_end|>')
})

test.each([
  ['before the first token', true, ''],
  ['midway', false, 'a'],
])('a stop %s ends the writing and frees the engine', async (_, early, text) => {
  const engine = standIn([...'abcdefgh'])
  const stop = new AbortController()
  if (early) stop.abort()
  expect(await generate(engine, stop.signal, () => stop.abort())).toMatchObject({ text, finish: 'stopped' })
  expect([engine.locked, engine.yielded <= 2]).toEqual([false, true])
})

test('a lost device is the model’s failure, and an overlong prompt the input’s', async () => {
  await expect(generate(standIn([new Error('Device was lost')]))).rejects.toMatchObject({ code: 'model-failed' })
  await expect(
    generate(standIn([Object.assign(new Error(), { name: 'ContextWindowSizeExceededError' })])),
  ).rejects.toMatchObject({ code: 'invalid-input' })
})

test.each(
  WEBLLM_MODELS.flatMap((model) => [
    [model.id, 'f16', model],
    [model.id, 'f32', model],
  ]),
)('%s in %s is WebLLM’s own entry, and the mirror knows its files', (_, precision, model) => {
  const direct = modelRecord(model, precision, { modelSource: 'hub' }, '')
  const own = prebuiltAppConfig.model_list.find((record) => `${record.model}/resolve/main/` === direct.model)
  expect(own).toMatchObject({ model_lib: direct.model_lib, vram_required_MB: model.builds[precision].gpuMegabytes })

  const mirrored = modelRecord(model, precision, { modelSource: 'mirror' }, 'http://127.0.0.1:8417/')
  const urls = [
    mirrored.model_lib,
    ...['mlc-chat-config.json', 'tensor-cache.json', 'params_shard_12.bin'].map((name) => mirrored.model + name),
  ]
  for (const url of urls) expect(findRemoteFile(url.replace('http://127.0.0.1:8417/models/', ''))).toBeDefined()
})
