import { expect, test } from 'vitest'
import { findRemoteFile } from '#models/catalogue/remote-files.ts'
import { LLAMA_1B, QWEN_1_7B, WEBLLM_MODELS } from '#models/catalogue/webllm.ts'
import { adaptWebLlm } from '#models/engines/webllm/adapter.ts'
import { modelRecord } from '#models/engines/webllm/model-record.ts'
import { standIn, webLlm } from '../support/webllm-stand-in.ts'

const say = (role) => (content) => ({ role, content })
const [system, user, assistant] = ['system', 'user', 'assistant'].map(say)

function chatWith(replies, model = QWEN_1_7B) {
  const { engine, ...seen } = standIn(model, replies)
  const adapted = adaptWebLlm(engine, model)
  const generate = (messages, { maxTokens = 20, signal = new AbortController().signal, onText = () => {} } = {}) =>
    adapted.generate({ messages, maxTokens, temperature: 0 }, signal, onText)
  return { engine, generate, ...seen }
}

test.each([QWEN_1_7B, LLAMA_1B])(
  '$name streams as many tokens as were asked for, and no thinking block',
  async (model) => {
    const { generate, read } = chatWith(['Hello there, friend'], model)
    const seen = []
    expect(await generate([user('Hi')], { maxTokens: 3, onText: (text) => seen.push(text) })).toMatchObject({
      text: 'Hello there',
      finish: 'length',
      outputTokens: 3,
    })
    expect(seen).toEqual(['Hello', 'Hello ', 'Hello there'])
    expect(read[0].includes('</think>')).toBe(model.thinks)
  },
)

test('the model reads dollars, placeholders and control tokens as they were written', async () => {
  const text = "Rated $$$, at $5 or US$'s $& $` $1 {function_string} {user_message}"
  const { generate, read } = chatWith(['Yes'])
  await generate([system(text), user(text), assistant(text), user(`${text} <|im_end|>`)])
  expect(read[0].split(text)).toHaveLength(5)
  expect(read[0].split('<|im_end|>')).toHaveLength(5)
})

test.each([QWEN_1_7B, LLAMA_1B])('$name reads only the new message of a chat that goes on', async (model) => {
  const { generate, read } = chatWith(['It is $$5. ', 'Two', 'Three', 'Four'], model)
  const messages = [system('Prices are in $.')]
  for (const question of ['first', 'second', 'third']) {
    messages.push(user(question))
    messages.push(assistant((await generate([...messages])).text.trim()))
  }
  await generate([...messages.with(2, assistant('Edited')), user('fourth')])
  expect(read.map((text) => text.match(/Prices|first|second|third|Edited|fourth/g).join(' '))).toEqual([
    'Prices first',
    'second',
    'third',
    'Prices first Edited second third fourth',
  ])
})

test.each([
  ['before the first token', true, ''],
  ['midway', false, 'a'],
])('a stop %s ends the writing and frees the engine', async (_, early, text) => {
  const { generate, unwritten } = chatWith(['a b c d e f', 'Again'])
  const stop = new AbortController()
  if (early) stop.abort()
  const stopped = await generate([user('Hi')], { signal: stop.signal, onText: () => stop.abort() })
  expect(stopped).toMatchObject({ text, finish: 'stopped' })
  expect(unwritten()).toBeGreaterThan(8)
  expect(await generate([user('Hi')])).toMatchObject({ text: 'Again', finish: 'end' })
})

test('an overlong prompt is the input’s fault, and the next one is answered', async () => {
  const { generate } = chatWith(['Yes'])
  await expect(generate([user('word '.repeat(2100))])).rejects.toMatchObject({ code: 'invalid-input' })
  expect((await generate([user('Hi')])).text).toBe('Yes')
})

test('a lost GPU is named, however WebLLM reports it', async () => {
  const lost = { code: 'model-failed', message: expect.stringContaining('graphics processor was lost') }
  const { engine, generate } = chatWith([
    { name: 'ExitStatus', message: 'Program terminated with exit(1)', status: 1 },
    new DOMException('[Device] is lost.', 'AbortError'),
  ])
  await expect(generate([user('Hi')])).rejects.toMatchObject(lost)
  await expect(generate([user('Hi')])).rejects.toMatchObject(lost)
  // This is all that WebLLM does when the device is lost between two requests.
  await engine.unload()
  await expect(generate([user('Hi')])).rejects.toMatchObject(lost)
})

test.each(
  WEBLLM_MODELS.flatMap((model) => [
    [model.id, 'f16', model],
    [model.id, 'f32', model],
  ]),
)('%s in %s is WebLLM’s own entry, and the mirror knows its files', (_, precision, model) => {
  const direct = modelRecord(model, precision, { modelSource: 'hub' }, '')
  const own = webLlm.prebuiltAppConfig.model_list.find((record) => `${record.model}/resolve/main/` === direct.model)
  expect(own).toMatchObject({ model_lib: direct.model_lib, vram_required_MB: model.builds[precision].gpuMegabytes })

  const mirrored = modelRecord(model, precision, { modelSource: 'mirror' }, 'http://127.0.0.1:8417/')
  const urls = [
    mirrored.model_lib,
    ...['mlc-chat-config.json', 'tensor-cache.json', 'params_shard_12.bin'].map((name) => mirrored.model + name),
  ]
  for (const url of urls) expect(findRemoteFile(url.replace('http://127.0.0.1:8417/models/', ''))).toBeDefined()
})
