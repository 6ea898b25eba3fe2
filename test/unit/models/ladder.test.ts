import { expect, test } from 'vitest'
import { createActivity } from '#models/activity.ts'
import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { QWEN_1_7B } from '#models/catalogue/webllm.ts'
import { recommend } from '#models/device.ts'
import { createLadder } from '#models/ladder/ladder.ts'
import { selfCheck } from '#models/ladder/self-check.ts'
import { openPreferences } from '#models/preferences.ts'
import { AlcoveError } from '#shared/errors.ts'
import { inProcess } from '../support/assistant.ts'

const GPU = { software: false, precision: 'f16', runsWebLlm: true }
const signal = new AbortController().signal

/** `replies` says what each backend writes, or how it fails. */
function ladderWith(replies, { gpu = GPU, installed = [SMOLLM_360M] } = {}) {
  const loads = []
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
      generate: () => (reply() instanceof Error ? Promise.reject(reply()) : { text: reply(), finish: 'end' }),
    })
  }
  const ladder = createLadder({
    launch,
    preferences,
    baseUrl: '',
    activity: createActivity(() => {}),
    device: async () => ({ gpu }),
    isInstalled: async (model) => installed.includes(model),
    claim: () => {},
  })
  return { ladder, loads, failures: async () => Object.values((await preferences.read()).failedRungs) }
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

test('downloads no other model unasked', async () => {
  const { ladder, loads } = ladderWith({ webllm: 'nonsense' }, { installed: [] })
  await expect(ladder.install(QWEN_1_7B, signal)).rejects.toMatchObject({ code: 'model-failed' })
  expect(loads).toEqual(['webllm'])
})

test('a GPU that is lost while writing is not used again', async () => {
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
  await expect(selfCheck({ generate: () => new Promise(() => {}) }, 1)).rejects.toThrow('too slow')
})

test.each([
  [{ memoryGb: 4, gpu: GPU }, null],
  [{ memoryGb: 8, gpu: GPU }, QWEN_1_7B.id],
  [{ memoryGb: 8, gpu: { ...GPU, software: true } }, SMOLLM_360M.id],
  [{}, SMOLLM_360M.id],
])('for %j the chat model is %s', (device, chat) => expect(recommend(device).chat).toBe(chat))
