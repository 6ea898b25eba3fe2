import { afterEach, expect, test, vi } from 'vitest'
import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { LLAMA_1B, QWEN_1_7B } from '#models/catalogue/webllm.ts'
import { probeDevice, recommend } from '#models/device.ts'
import { webLlm } from '../support/webllm-stand-in.ts'

const [MIB, GIB] = [2 ** 20, 2 ** 30]
const DESKTOP = {
  maxBufferSize: 4 * GIB,
  maxStorageBufferBindingSize: 2 * GIB,
  maxComputeWorkgroupStorageSize: 32_768,
  maxComputeInvocationsPerWorkgroup: 1024,
  maxStorageBuffersPerShaderStage: 10,
}

function stubBrowser({ limits = {}, info = { isFallbackAdapter: false }, adapter = {}, ...navigator }) {
  const offered = {
    info,
    features: new Set(),
    limits: { ...DESKTOP, ...limits },
    requestDevice: async ({ requiredLimits }) => ({ limits: requiredLimits }),
    ...adapter,
  }
  vi.stubGlobal('navigator', { userAgent: 'Desktop', gpu: { requestAdapter: async () => offered }, ...navigator })
}

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

test.each([
  [{}],
  [{ maxStorageBufferBindingSize: 128 * MIB }],
  [{ maxStorageBufferBindingSize: GIB - 4 }],
  [{ maxStorageBufferBindingSize: 64 * MIB }],
  [{ maxBufferSize: 128 * MIB }],
  [{ maxComputeWorkgroupStorageSize: 16_384 }],
  [{ maxStorageBuffersPerShaderStage: 8 }],
])('with the limits %j, the buffer that Alcove expects is the one that WebLLM asks for', async (limits) => {
  stubBrowser({ limits })
  vi.spyOn(console, 'log').mockImplementation(() => {})
  const own = await new webLlm.MLCEngine({ logLevel: 'SILENT' }).getMaxStorageBufferBindingSize().catch(() => 0)
  expect((await probeDevice()).gpu.webLlmBufferBytes).toBe(own)
})

test.each([
  [{ deviceMemory: 4 }, null],
  [{ deviceMemory: 8 }, QWEN_1_7B.id],
  [{}, QWEN_1_7B.id],
  [{ userAgent: 'iPhone Mobile Safari' }, null],
  [{ deviceMemory: 8, userAgent: 'Android', limits: { maxStorageBufferBindingSize: 128 * MIB } }, LLAMA_1B.id],
  [{ limits: { maxComputeWorkgroupStorageSize: 16_384 } }, SMOLLM_360M.id],
  [{ info: { isFallbackAdapter: true } }, SMOLLM_360M.id],
  [{ info: {}, adapter: { isFallbackAdapter: true } }, SMOLLM_360M.id],
  [{ gpu: undefined }, SMOLLM_360M.id],
])('for %j the chat model is %s', async (browser, chat) => {
  stubBrowser(browser)
  expect(recommend(await probeDevice()).chat).toBe(chat)
})
