import { BUILT_CHAT_MODELS } from '../catalogue/catalogue.ts'
import type { ChatModel } from '../catalogue/types.ts'
import { type DeviceFacts, fitsGpu } from '../device.ts'
import type { Backend } from '../types.ts'

/** One way to run a chat model. */
export interface Rung {
  model: ChatModel
  backend: Backend
}

export function rungKey({ model, backend }: Rung): string {
  return `${model.id} ${backend}`
}

export function describeRung({ model, backend }: Rung): string {
  return `${model.name} on the ${backend === 'wasm' ? 'processor' : 'graphics processor'}`
}

/** The ways in which this device may run a model, best first. */
export function rungsOf(model: ChatModel, device: DeviceFacts, useSoftwareGpu: boolean): Rung[] {
  const { gpu } = device
  const hasGpu = gpu !== undefined && (useSoftwareGpu || !gpu.software)
  if (model.format === 'webllm') return hasGpu && fitsGpu(model, device) ? [{ model, backend: 'webllm' }] : []
  return (hasGpu ? (['webgpu', 'wasm'] as const) : (['wasm'] as const)).map((backend) => ({ model, backend }))
}

/** The chosen model, then the smaller ones that run everywhere. */
export function withFallbacks(chosen: ChatModel): ChatModel[] {
  const everywhere: ChatModel[] = BUILT_CHAT_MODELS
  return [chosen, ...everywhere.slice(everywhere.indexOf(chosen) + 1)]
}
