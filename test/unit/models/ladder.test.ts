import { expect, test } from 'vitest'
import { createActivity } from '#models/activity.ts'
import { SMOLLM_1_7B, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { QWEN_1_7B } from '#models/catalogue/webllm.ts'
import { createLadder } from '#models/ladder/ladder.ts'
import { rungsOf, unmetNeed } from '#models/ladder/rungs.ts'
import { LONG_SELF_CHECK, SELF_CHECK, selfCheck } from '#models/ladder/self-check.ts'
import { openPreferences } from '#models/preferences.ts'
import { AlcoveError } from '#shared/errors.ts'
import { inProcess } from '../support/assistant.ts'

const GPU = { software: false, precision: 'f16', webLlmBufferBytes: 2 ** 30 }
const signal = new AbortController().signal

/** `replies` says what each backend writes, always or in turn, or how it fails. */
function ladderWith(replies, { gpu = GPU, simd = false, installed = [QWEN_1_7B, SMOLLM_360M] } = {}) {
  const [loads, prompts] = [[], []]
  const preferences = openPreferences(crypto.randomUUID())
  const launch = () => {
    let reply
    return inProcess({
      load: ({ backend }) => {
        if (reply) throw new Error('A worker was used twice.')
        loads.push(backend)
        reply = () => replies[backend]
        if (reply() instanceof Error) throw reply()
      },
      generate: ({ messages }) => {
        prompts.push(messages)
        const written = Array.isArray(reply()) ? reply().shift() : reply()
        return written instanceof Error ? Promise.reject(written) : { text: written, finish: 'end' }
      },
    })
  }
  const ladder = createLadder({
    launch,
    preferences,
    baseUrl: '',
    activity: createActivity(() => {}),
    device: async () => ({ gpu, simd }),
    isInstalled: async (model) => installed.includes(model),
    claim: () => {},
  })
  return { ladder, loads, prompts, failures: async () => Object.values((await preferences.read()).failedRungs) }
}

test('steps down past a failed load and a wrong answer, each in a fresh worker, and does not try them again', async () => {
  const { ladder, loads, failures } = ladderWith({
    webllm: new AlcoveError('model-failed', 'No memory.'),
    webgpu: '!!!!',
    wasm: 'It is green.',
  })
  await ladder.install(QWEN_1_7B, signal)
  expect(ladder.running()).toMatchObject({ backend: 'wasm', model: { id: SMOLLM_360M.id } })
  expect(await failures()).toEqual([
    expect.stringMatching(/Qwen3 1.7B.*No memory/),
    expect.stringMatching(/SmolLM2 360M.*wrong answer/),
  ])
  ladder.stop()
  await ladder.engine(QWEN_1_7B)
  expect(loads).toEqual(['webllm', 'webgpu', 'wasm', 'wasm'])
})

const PROCESSOR = { gpu: { ...GPU, software: true }, simd: true }

test('ONNX Runtime takes over where the engine of our own fails its check, but not after a crash', async () => {
  const wrong = ladderWith({ simd: '!!!!', wasm: 'It is green.' }, PROCESSOR)
  expect((await wrong.ladder.engine(SMOLLM_360M)).backend).toBe('wasm')
  expect(wrong.loads).toEqual(['simd', 'wasm'])

  const crashed = ladderWith({ simd: 'It is green.', wasm: 'It is green.' }, PROCESSOR)
  await crashed.ladder.giveUp(SMOLLM_360M, async () => false)
  expect(await crashed.ladder.engine(SMOLLM_360M)).toBeUndefined()
})

test.each([
  [{ simd: true, memoryGb: 8, gpu: GPU }, ['simd']],
  [{ simd: true }, ['simd']],
  [{ simd: true, memoryGb: 4 }, '8 GB of memory'],
  [{ simd: true, phone: true }, '8 GB of memory'],
  [{ simd: false, memoryGb: 16 }, 'a browser with relaxed SIMD and shared memory'],
])('what SmolLM2 1.7B runs on, or needs, given %o', (device, expected) => {
  const backends = rungsOf(SMOLLM_1_7B, device, false).map(({ backend }) => backend)
  expect(backends.length > 0 ? backends : unmetNeed(SMOLLM_1_7B, device)).toEqual(expected)
})

test('downloads no other model unasked', async () => {
  const { ladder, loads } = ladderWith({ webllm: 'nonsense' }, { installed: [QWEN_1_7B] })
  await expect(ladder.install(QWEN_1_7B, signal)).rejects.toMatchObject({ code: 'model-failed' })
  expect(loads).toEqual(['webllm'])
})

test('a GPU that is lost once is started afresh, and the question is still answered', async () => {
  const lost = new AlcoveError('model-failed', 'Device lost.')
  const { ladder, loads, failures } = ladderWith({ webllm: ['green', lost, 'green', 'The answer'] })
  const engine = await ladder.engine(QWEN_1_7B)
  expect(await engine.generate({ messages: [] })).toMatchObject({ text: 'The answer' })
  expect([loads, await failures(), ladder.running()]).toEqual([['webllm', 'webllm'], [], engine])
})

test('a GPU is checked at the length of a real prompt, and the processor briefly', async () => {
  const { ladder, prompts } = ladderWith({ webllm: '', webgpu: '', wasm: 'green' })
  await ladder.engine(QWEN_1_7B)
  expect(prompts).toEqual([LONG_SELF_CHECK, LONG_SELF_CHECK, SELF_CHECK])
  // No tokenizer joins two words, or a word and a number.
  expect(LONG_SELF_CHECK[0].content.match(/\w+|\./g).length).toBeGreaterThan(1024)
})

test('a GPU that stays lost is not used again', async () => {
  const replies = { webgpu: 'green', wasm: 'green' }
  const { ladder } = ladderWith(replies)
  const engine = await ladder.engine(SMOLLM_360M)
  replies.webgpu = new AlcoveError('model-failed', 'Device lost.')
  await expect(engine.generate({ messages: [] })).rejects.toMatchObject({ code: 'model-failed' })
  expect((await ladder.engine(SMOLLM_360M)).backend).toBe('wasm')
})

test('a software adapter is no GPU', async () => {
  const { ladder } = ladderWith({ webgpu: 'green', wasm: 'green' }, { gpu: { ...GPU, software: true } })
  expect((await ladder.engine(SMOLLM_360M)).backend).toBe('wasm')
})

test('an engine that never answers fails the self-check', async () => {
  await expect(selfCheck({ generate: () => new Promise(() => {}) }, SELF_CHECK, 1)).rejects.toThrow('too slow')
})
