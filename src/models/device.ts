import { ENGLISH_EMBEDDER, RERANKER, SMOLLM_360M } from './catalogue/pinned.ts'
import type { Precision } from './catalogue/types.ts'
import { QWEN_1_7B } from './catalogue/webllm.ts'
import type { ModelStatus } from './manager-types.ts'

export interface DeviceFacts {
  /** As the browser rounds it. Only Chromium tells. */
  memoryGb?: number
  gpu?: {
    /** The processor standing in for a GPU: right, but far slower than WASM. */
    software: boolean
    precision: Precision
    runsWebLlm: boolean
  }
}

const WEBLLM_STORAGE_BUFFERS = 10
const QUOTES_ONLY_GB = 4

export async function probeDevice(): Promise<DeviceFacts> {
  const memoryGb = 'deviceMemory' in navigator ? Number(navigator.deviceMemory) : undefined
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null)
  if (!adapter) return { memoryGb }
  return {
    memoryGb,
    gpu: {
      software: adapter.info.isFallbackAdapter,
      precision: adapter.features.has('shader-f16') ? 'f16' : 'f32',
      runsWebLlm: adapter.limits.maxStorageBuffersPerShaderStage >= WEBLLM_STORAGE_BUFFERS,
    },
  }
}

export function recommend({ memoryGb = Number.POSITIVE_INFINITY, gpu }: DeviceFacts): ModelStatus['recommended'] {
  const search = { embedder: ENGLISH_EMBEDDER.id, reranker: RERANKER.id }
  if (memoryGb <= QUOTES_ONLY_GB) {
    const reason = `This device has about ${memoryGb} GB of memory, so Alcove starts with quotes from your documents and no chat model.`
    return { ...search, chat: null, reason }
  }
  if (gpu?.runsWebLlm && !gpu.software) {
    return {
      ...search,
      chat: QWEN_1_7B.id,
      reason: 'This device has a graphics processor, so it can run a larger chat model.',
    }
  }
  const reason = 'This browser offers no graphics processor that can run a larger model, so a small one suits it.'
  return { ...search, chat: SMOLLM_360M.id, reason }
}
