import type { PinnedChatModel } from '../../catalogue/types.ts'
import { llamaConfigSchema } from '../../checkpoint/llama-config.ts'
import type { Network } from '../../decoding/decoder.ts'
import type { Disk } from '../../files/disk.ts'
import type { LoadOptions } from '../../worker-methods.ts'
import { adapterInputs } from './adapter-inputs.ts'
import { onnxNetwork } from './network.ts'
import { openSession } from './runtime.ts'
import { storedOnnx } from './stored-model.ts'
import type { Device } from './types.ts'

const PIECE_TOKENS: Record<Device, number> = { wasm: 64, webgpu: 16 }

export async function loadOnnx(
  disk: Disk,
  model: PinnedChatModel,
  device: Device,
  options: LoadOptions,
): Promise<Network> {
  const onnx = await storedOnnx(disk, model, device, options)
  options.emit({ stage: 'loading', fraction: 0 })
  const config = llamaConfigSchema.parse(onnx.config)
  const session = await openSession({ ...onnx, extraInputs: Object.keys(adapterInputs(config)) }, 'decoder', device)
  return onnxNetwork(session, config, PIECE_TOKENS[device])
}
