import { BUILT_CHAT_MODELS } from '../catalogue/catalogue.ts'
import type { ChatModel } from '../catalogue/types.ts'
import { type DeviceFacts, fitsGpu } from '../device.ts'
import type { Backend } from '../types.ts'

const LARGE_MODEL_GB = 8

/** One way to run a chat model. */
export interface Rung {
  model: ChatModel
  backend: Backend
}

export function rungKey({ model, backend }: Rung): string {
  return `${model.id} ${backend}`
}

export function isOnProcessor(backend: Backend): boolean {
  return backend === 'simd' || backend === 'wasm'
}

export function describeRung({ model, backend }: Rung): string {
  return `${model.name} on the ${isOnProcessor(backend) ? 'processor' : 'graphics processor'}`
}

/** The ways in which this device may run a model, best first. */
export function rungsOf(model: ChatModel, device: DeviceFacts, useSoftwareGpu: boolean): Rung[] {
  const { gpu, simd } = device
  const hasGpu = gpu !== undefined && (useSoftwareGpu || !gpu.software)
  if (model.format === 'webllm') return hasGpu && fitsGpu(model, device) ? [{ model, backend: 'webllm' }] : []
  if (!BUILT_CHAT_MODELS.includes(model)) return simd && hasMemoryForLarge(device) ? [{ model, backend: 'simd' }] : []
  const isOffered = { webgpu: hasGpu, simd, wasm: true }
  return (['webgpu', 'simd', 'wasm'] as const)
    .filter((backend) => isOffered[backend])
    .map((backend) => ({ model, backend }))
}

/** What this device lacks for a model that has no rungs on it. */
export function unmetNeed(model: ChatModel, device: DeviceFacts): string {
  if (model.format === 'webllm') return 'a graphics processor that can hold it'
  return hasMemoryForLarge(device) ? 'a browser with relaxed SIMD and shared memory' : `${LARGE_MODEL_GB} GB of memory`
}

function hasMemoryForLarge({ phone, memoryGb = phone ? 0 : LARGE_MODEL_GB }: DeviceFacts): boolean {
  return memoryGb >= LARGE_MODEL_GB
}

/** The chosen model, then the smaller ones that run everywhere. */
export function withFallbacks(chosen: ChatModel): ChatModel[] {
  const everywhere: ChatModel[] = BUILT_CHAT_MODELS
  return [chosen, ...everywhere.slice(everywhere.indexOf(chosen) + 1)]
}
