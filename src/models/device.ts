import { ENGLISH_EMBEDDER, RERANKER, SMOLLM_360M } from './catalogue/pinned.ts'
import type { Precision, WebLlmModel } from './catalogue/types.ts'
import { LLAMA_1B, QWEN_1_7B } from './catalogue/webllm.ts'
import { runsKernels } from './engines/wasm/support.ts'
import type { ModelStatus } from './manager-types.ts'

export interface DeviceFacts {
  /** As the browser rounds it. Only Chromium tells. */
  memoryGb?: number
  phone?: boolean
  /** Whether Alcove's own engine runs here. */
  simd?: boolean
  gpu?: {
    /** The processor standing in for a GPU: right, but far slower than WASM. */
    software: boolean
    precision: Precision
    /** The largest buffer that WebLLM would have here. 0 if it would not start. */
    webLlmBufferBytes: number
  }
}

const [KIB, MIB, GIB] = [2 ** 10, 2 ** 20, 2 ** 30]
const QUOTES_ONLY_GB = 4

export async function probeDevice(): Promise<DeviceFacts> {
  const memoryGb = 'deviceMemory' in navigator ? Number(navigator.deviceMemory) : undefined
  const phone = /Mobi|Android/.test(navigator.userAgent)
  const simd = runsKernels()
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null)
  if (!adapter) return { memoryGb, phone, simd }
  return {
    memoryGb,
    phone,
    simd,
    gpu: {
      // Chromium before 136 has this on the adapter itself.
      software: adapter.info.isFallbackAdapter ?? Reflect.get(adapter, 'isFallbackAdapter') === true,
      precision: adapter.features.has('shader-f16') ? 'f16' : 'f32',
      webLlmBufferBytes: webLlmBufferBytes(adapter.limits),
    },
  }
}

/** WebLLM asks for a gibibyte. Refused that, it takes WebGPU's default, however much lies between. */
function webLlmBufferBytes(limits: GPUSupportedLimits): number {
  if (limits.maxStorageBuffersPerShaderStage < 10 || limits.maxComputeWorkgroupStorageSize < 32 * KIB) return 0
  const granted = (limit: number, standard: number): number => [GIB, standard].find((size) => size <= limit) ?? 0
  const [buffer, binding] = [
    granted(limits.maxBufferSize, 256 * MIB),
    granted(limits.maxStorageBufferBindingSize, 128 * MIB),
  ]
  return Math.min(buffer, binding)
}

export function fitsGpu(model: WebLlmModel, { gpu }: DeviceFacts): boolean {
  return model.largestTensorBytes <= (gpu?.webLlmBufferBytes ?? 0)
}

export function precisionOf({ gpu }: DeviceFacts): Precision {
  return gpu?.precision ?? 'f32'
}

export function recommend(device: DeviceFacts): ModelStatus['recommended'] {
  const { memoryGb, phone, gpu } = device
  const search = { embedder: ENGLISH_EMBEDDER.id, reranker: RERANKER.id }
  if (memoryGb === undefined ? phone : memoryGb <= QUOTES_ONLY_GB) {
    const cause = memoryGb ? `This device has about ${memoryGb} GB of memory` : 'A phone gives a page little memory'
    return {
      ...search,
      chat: null,
      reason: `${cause}, so Alcove starts with quotes from your documents and no chat model.`,
    }
  }
  const onGpu = gpu?.software ? undefined : [QWEN_1_7B, LLAMA_1B].find((model) => fitsGpu(model, device))
  if (onGpu) {
    return {
      ...search,
      chat: onGpu.id,
      reason: 'This device has a graphics processor, so it can run a larger chat model.',
    }
  }
  const reason = 'This browser offers no graphics processor that can run a larger model, so a small one suits it.'
  return { ...search, chat: SMOLLM_360M.id, reason }
}
